package schema

import (
	"encoding/base64"
	"strconv"
	"strings"
	"time"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// WrongType never quotes a string or a number that stands where text is due: it may be a password.
var WrongType = rule.Rule{
	ID:       "schema-wrong-type",
	Severity: rule.Error,
	Summary:  "Every value has the type that its field takes.",
	Why: "The API server refuses the manifest. kubectl reads YAML 1.1, where an unquoted on, off, yes, no, y or n is a boolean, " +
		"so such an environment value, label or argument needs quotes, as a number does.",
	Source:        "kubernetes-sigs/yaml: yaml.go",
	FilesOnly:     true,
	CheckDocument: reportSlips(wrongType),
}

// checkType reports whether a value that is not null fits its shape. Fitting lists and maps do not come here.
func (w *walker) checkType(node *manifest.Node, s *shape) bool {
	isString := node.Kind == manifest.String
	switch {
	case s.form == stringForm && isString, s.form == intOrStringForm && isString, s.form == boolForm && node.Kind == manifest.Bool:
		return true
	case s.form == intForm && node.Kind == manifest.Int:
		return w.checkRange(node, s.goType.Bits())
	case s.form == intOrStringForm && node.Kind == manifest.Int:
		return w.checkRange(node, 32)
	case s.form == quantityForm && node.Kind >= manifest.Int && node.Kind <= manifest.String:
		w.checkQuantity(node)
	case s.form == timeForm && isString:
		if _, err := time.Parse(time.RFC3339, node.Text); err != nil {
			w.reportf(wrongType, w.path(), "%s is %q, which is not a timestamp", w.name(), node.Text).Helpf("write it like 2025-01-31T09:30:00Z")
		}
	case s.form == durationForm && isString:
		if _, err := time.ParseDuration(node.Text); err != nil {
			w.reportf(wrongType, w.path(), "%s is %q, which is not a duration", w.name(), node.Text).Helpf(durationHelp)
		}
	case s.form == base64Form && isString:
		if _, err := base64.StdEncoding.DecodeString(node.Text); err != nil {
			w.reportf(wrongType, w.path(), "%s is not base64", w.name()).Helpf("encode it, or move it to data")
		}
	default:
		w.reportWrongType(node, s)
	}
	return false
}

const durationHelp = "give a number with the unit s, m or h, such as 90s or 1h30m"

func (w *walker) checkRange(node *manifest.Node, bits int) bool {
	_, err := strconv.ParseInt(node.Literal(), 10, bits)
	if err != nil {
		w.reportf(wrongType, w.path(), "%s is %s, which does not fit in %d bits", w.name(), node.Text, bits).Helpf("use a smaller number")
	}
	return err == nil
}

func (w *walker) reportWrongType(node *manifest.Node, s *shape) {
	path := w.path()
	finding := w.reportf(wrongType, path, "%s must be %s, not %s", w.name(), s.form, node.Kind)
	switch text := node.Str(); {
	case s.form == stringForm && node.Kind < manifest.String:
		if node.Kind == manifest.Bool {
			finding.Message = w.name() + " must be a string, but without quotes " + node.Text + " is a boolean"
		}
		finding.Helpf("put it in quotes")
		if !w.bounded() {
			finding.WithFix(manifest.Set(path, node.Text))
		}
	case s.form == stringForm && node.Kind == manifest.Map:
		finding.Helpf(`if it is text that holds ": " or starts with "{", put it in quotes; otherwise check the indentation`)
	case s.form == boolForm && (strings.EqualFold(text, "true") || strings.EqualFold(text, "false")):
		finding.Helpf("write %s without quotes", strings.ToLower(text)).WithFix(manifest.Set(path, strings.EqualFold(text, "true")))
	case s.form == intForm && manifest.PlainKind(text) == manifest.Int:
		finding.Helpf("write %s without quotes", text)
		// A leading zero would make it octal, which may or may not be meant.
		if value, err := strconv.ParseInt(text, 10, s.goType.Bits()); err == nil && strconv.FormatInt(value, 10) == text && (value > 0 || !w.bounded()) {
			finding.WithFix(manifest.Set(path, value))
		}
	case s.form == durationForm:
		finding.Helpf(durationHelp)
	case s.form == listForm:
		finding.Helpf(`start each item with "- ", or put the items in [brackets]`)
	case s.form >= mapForm && node.Kind == manifest.List:
		finding.Helpf(`remove the "- " before its keys`)
	case s.form >= mapForm:
		finding.Helpf(`write it as "key: value" lines, with a space after each colon`)
	default:
		finding.Helpf("write %s here", s.form)
	}
}

// bounded reports whether the current field has bounds, which a value of the right type could still break.
func (w *walker) bounded() bool {
	for depth := w.depth; depth > 0; depth-- {
		if parent := w.trail[depth-1].shape; parent.form == structForm {
			return parent.layout().fields[w.trail[depth].node.Key].bounds != nil
		}
	}
	return false
}
