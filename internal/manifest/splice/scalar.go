package splice

import (
	"strconv"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// atom writes a new scalar or an empty collection. A string is quoted like the value that it replaces, if any.
func (s *syntax) atom(v, replaced *value, inFlow bool) string {
	switch {
	case v.isCollection():
		return brackets(v.form)
	case v.fresh.Kind != manifest.String:
		return v.fresh.Literal()
	case replaced != nil && replaced.start < replaced.end:
		return s.quoted(v.fresh.Text, s.text[replaced.start], inFlow)
	default:
		return s.quoted(v.fresh.Text, 0, inFlow)
	}
}

// keyText is the key of an entry that is in the text, or nothing for an item of a list.
func (s *syntax) keyText(e *entry) string {
	if e.renamed {
		return s.quoted(e.key, s.text[e.start], e.flow)
	}
	return s.text[e.start:e.keyEnd]
}

// quoted writes a string: in the given quotes if they can hold it, else bare if that is safe.
func (s *syntax) quoted(text string, quote byte, inFlow bool) string {
	switch {
	case s.json:
		return string((&manifest.Node{Kind: manifest.String, Text: text}).JSON())
	case quote == '\'' && !strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }):
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	case quote != '"' && isSafeBare(text, inFlow):
		return text
	default:
		return strconv.Quote(text)
	}
}

// isSafeBare errs towards quotes, so that other YAML readers also see a string.
func isSafeBare(text string, inFlow bool) bool {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	const word = letters + "0123456789/._-"
	if manifest.PlainKind(text) != manifest.String || !strings.ContainsAny(text, letters) {
		return false
	}
	allowed := word + "=+@"
	if !inFlow && strings.IndexByte(letters, text[0]) >= 0 {
		allowed += ",:"
	}
	return strings.IndexByte(word, text[0]) >= 0 && strings.Trim(text, allowed) == "" && !strings.HasSuffix(text, ":")
}
