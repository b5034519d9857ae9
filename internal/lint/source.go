package lint

import (
	"bytes"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// source is a file's text, for quoting it and reading its comments.
type source struct {
	name    string
	text    []byte
	lines   func() [][]byte
	ignores func() ignores
	quoted  atomic.Pointer[quotedLine]
}

type quotedLine struct {
	number int
	runes  []rune
}

func newSource(name string, text []byte) *source {
	s := &source{name: name, text: text}
	s.lines = sync.OnceValue(func() [][]byte { return bytes.Split(s.text, []byte("\n")) })
	s.ignores = sync.OnceValue(func() ignores { return parseIgnores(s) })
	return s
}

func (s *source) line(number int) []byte {
	if number < 1 || number > len(s.lines()) {
		return nil
	}
	return bytes.TrimPrefix(bytes.TrimSuffix(s.lines()[number-1], []byte("\r")), []byte("\ufeff"))
}

// Place turns a rule's finding into a report's, all but its position in a file.
func Place(f *rule.Finding) report.Finding { return placeHiding(f, secretAt(f.Object, f.Path)) }

func placeHiding(f *rule.Finding, secret string) report.Finding {
	object := f.Object
	placed := report.Finding{
		Rule: f.Rule, Severity: f.Severity, Message: f.Message, Help: f.Help,
		Path: f.Path.String(), Field: stableField(object.Tree(), f.Path),
		Object: report.Object{Kind: object.Kind, Namespace: object.Namespace, Name: object.DisplayName()},
	}
	if secret != "" {
		placed.Message, placed.Help = conceal(f.Message, secret), conceal(f.Help, secret)
	}
	if secret := secretInKey(object, f.Path); secret != "" {
		for _, text := range []*string{&placed.Message, &placed.Help, &placed.Path, &placed.Field} {
			*text = strings.ReplaceAll(*text, secret, secret[:1]+hidden)
		}
	}
	return placed
}

func (s *source) place(f *rule.Finding) report.Finding {
	secret := secretAt(f.Object, f.Path)
	placed := placeHiding(f, secret)
	at := f.Position()
	if f.Word != "" {
		if before, _, found := bytes.Cut(s.line(at.Line), []byte(f.Word)); found {
			at.Column = max(at.Column, utf8.RuneCount(before)+1)
		}
	}
	s.locate(&placed, at, secret == "" && !inSecretVariable(f.Object.Tree(), f.Path))
	return placed
}

func (s *source) locate(f *report.Finding, at manifest.Position, quotable bool) {
	f.File, f.Line, f.Column = s.name, max(at.Line, 1), max(at.Column, 1)
	if quotable && f.Severity > rule.Note {
		if excerpt, caret := s.excerpt(f.Line, f.Column); !mentionsSecret(excerpt) {
			f.Source, f.Caret = excerpt, caret
		}
	}
}

// excerpt cuts a long line down to the part around a column, and gives that column's index in it.
func (s *source) excerpt(number, column int) (excerpt string, caret int) {
	const reach = 100
	// Minified JSON holds every finding on one line, which must not be decoded again for each.
	line := s.quoted.Load()
	if line == nil || line.number != number {
		line = &quotedLine{number, bytes.Runes(s.line(number))}
		s.quoted.Store(line)
	}
	at := min(column-1, len(line.runes))
	head, tail := string(line.runes[max(at-reach, 0):at]), string(line.runes[at:min(at+reach, len(line.runes))])
	if at > reach {
		head = "..." + head
	}
	if at+reach < len(line.runes) {
		tail += "..."
	}
	return head + tail, len(head)
}

// stableField names list items by their own name where they have one.
func stableField(node *manifest.Node, path manifest.Path) string {
	stable := make([]byte, 0, 160)
	for step := range path.Steps() {
		node = node.Child(step)
		if name := node.Get("name").Str(); step.IsIndex && name != "" {
			// What follows a "=" is a value, which may be secret.
			step = manifest.Step{}
			step.Key, _, _ = strings.Cut(name, "=")
		}
		stable = step.AppendTo(stable)
	}
	return string(stable)
}
