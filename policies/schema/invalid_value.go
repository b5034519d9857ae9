package schema

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// InvalidValue covers enums, bounds and patterns.
var InvalidValue = rule.Rule{
	ID:            "schema-invalid-value",
	Severity:      rule.Error,
	Summary:       "A value is one of those that its field allows, and within its bounds.",
	Why:           "The API server refuses the manifest. An empty string in a Volcano Job is a warning, since Volcano's webhook usually replaces it with the default first.",
	Source:        "volcano-sh/volcano: config/crd/volcano/bases/batch.volcano.sh_jobs.yaml",
	FilesOnly:     true,
	CheckDocument: reportSlips(invalidValue),
}

func (w *walker) checkBounds(node *manifest.Node, limits *bounds) {
	text := node.Literal()
	// Kubernetes takes an empty string for an absent one, and a port may be a number.
	if limits.notInCRDs && (w.kind.checks == byCRD || node.Str() == "") {
		return
	}
	var s *slip
	switch {
	case limits.hasMinimum:
		if value, _ := strconv.ParseInt(text, 10, 64); value < limits.minimum {
			s = w.reportf(invalidValue, w.path(), "%s is %d, but must be at least %d", w.name(), value, limits.minimum)
			s.Helpf("raise it, or leave it out")
		}
	case limits.enum != nil && !slices.Contains(limits.enum, text):
		s = w.reportf(invalidValue, w.path(), "%s cannot be %.60q%s", w.name(), text, suggest.Hint(text, limits.enum))
		s.Helpf("use one of: %s", strings.Join(limits.enum, ", "))
		if i := slices.IndexFunc(limits.enum, func(legal string) bool { return distance(text, legal) == 0 }); i >= 0 {
			s.WithFix(manifest.Set(s.Path, limits.enum[i]))
		}
	case limits.maxLength > 0 && utf8.RuneCountInString(text) > limits.maxLength:
		s = w.reportf(invalidValue, w.path(), "%s is %d characters long, but the limit is %d", w.name(), utf8.RuneCountInString(text), limits.maxLength)
		s.Helpf("shorten it")
	case !limits.syntax.matches(text):
		s = w.reportf(invalidValue, w.path(), "%s cannot be %.60q", w.name(), text)
		s.Helpf("%s", limits.syntax.help())
	}
	if s != nil && text == "" && limits.syntax != colonFreePath {
		s.As(w.unlessReencoded())
	}
}
