package rule

import (
	"fmt"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// Finding is one fault, at one field.
type Finding struct {
	Rule     string
	Severity Severity
	// Message says what is wrong, and Help what to change. Neither ever holds a secret value.
	Message, Help string
	// Object holds the field. It is the object being checked, unless the rule said On.
	Object *manifest.Object
	Path   manifest.Path
	// OnKey points at the field's name rather than its value.
	OnKey bool
	// Word is the part of a script that is meant, where the field holds one.
	Word string
	// Fix is set only where it is certain. It applies to Object.
	Fix manifest.Patch
	// Excess measures a fault that has a size, so that an update which makes it worse is denied.
	Excess float64
	// Topic tells apart faults that share a rule and a field, so that an update cannot trade one for another.
	Topic string
}

// Helpf says what to change.
func (f *Finding) Helpf(format string, args ...any) *Finding {
	f.Help = fmt.Sprintf(format, args...)
	return f
}

// WithFix attaches a fix.
func (f *Finding) WithFix(edits ...manifest.Edit) *Finding {
	f.Fix = edits
	return f
}

// As gives this finding another severity than its rule's.
func (f *Finding) As(severity Severity) *Finding {
	f.Severity = severity
	return f
}

// AtKey points at the field's name.
func (f *Finding) AtKey() *Finding {
	f.OnKey = true
	return f
}

// AtWord points at the first line of a block of text that holds the word.
func (f *Finding) AtWord(word string) *Finding {
	f.Word = word
	return f
}

// On says that the path is in another object, such as the job's ConfigMap.
func (f *Finding) On(object *manifest.Object) *Finding {
	f.Object = object
	return f
}

// By records how far a bound is exceeded.
func (f *Finding) By(excess float64) *Finding {
	f.Excess = excess
	return f
}

// IsError reports whether the finding fails a lint, and denies a job.
func (f *Finding) IsError() bool { return f.Severity == Error }

// Position is the finding's place in its object's file.
func (f *Finding) Position() manifest.Position {
	if node := f.Object.Tree().Find(f.Path); f.Word != "" && node != nil && node.Block {
		if above, _, found := strings.Cut(node.Text, f.Word); found {
			return manifest.Position{Line: node.At.Line + 1 + strings.Count(above, "\n"), Column: 1}
		}
	}
	return f.Object.Tree().Locate(f.Path, f.OnKey)
}
