package splice

import (
	"slices"
	"strings"
)

func (s *syntax) render() string {
	root := s.root
	if !root.edited {
		return s.text
	}
	s.findCarriers(root)
	return s.text[:root.start] + s.inPlace(root, "", false) + s.text[root.end:]
}

// inPlace is the text for the span of a value that was not replaced. Its entry has that indent, and may start a line.
func (s *syntax) inPlace(v *value, indent string, ownLine bool) string {
	switch {
	case !v.edited:
		return s.text[v.start:v.end]
	case v.flow:
		return s.flow(v, indent, ownLine)
	case v.inline && !v.isEmpty():
		return strings.TrimLeft(s.block(v, v.entries[0].indent), space)
	default:
		return s.block(v, v.entries[0].indent)
	}
}

// block writes the entries of a block collection, each after a line break.
func (s *syntax) block(v *value, indent string) string {
	var out strings.Builder
	for _, e := range s.ordered(v) {
		if e.placed() {
			out.WriteString(s.text[e.lead:e.head])
		}
		switch {
		case e.state == removed:
			out.WriteString(s.commentLines(s.commentsLeft(e.head, e.end), indent))
		case e.state == added:
			out.WriteString(s.newline + indent + s.opener(v.form, e) + s.freshBlockValue(e.value, v.form, indent, nil))
		case e.flow:
			out.WriteString(s.commentLines(s.commentsLeftByFlow(e), indent) + s.newline + indent + s.flowEntry(mapValue, e, indent, e.ownLine))
		case e.head == e.start:
			out.WriteString(s.newline + indent + reindent(s.blockEntry(v.form, e), e.indent, indent))
		default:
			out.WriteString(reindent(s.text[e.head:e.start]+s.blockEntry(v.form, e), e.indent, indent))
		}
	}
	return out.String()
}

// ordered puts new entries last, unless the file ends inside a block scalar, to which a line break would add.
func (s *syntax) ordered(v *value) []*entry {
	placed := slices.IndexFunc(v.entries, func(e *entry) bool { return !e.placed() })
	if v.form != mapValue || placed < 1 || v.end < len(s.text) {
		return v.entries
	}
	last := v
	for last.isCollection() && !last.flow {
		i := slices.IndexFunc(last.entries, func(e *entry) bool { return e.placed() && e.end == len(s.text) })
		last = last.entries[i].written
	}
	if !s.isBlockScalar(last) {
		return v.entries
	}
	return slices.Concat(v.entries[:placed-1], v.entries[placed:], v.entries[placed-1:placed])
}

func (s *syntax) isBlockScalar(v *value) bool {
	return v.form == scalarValue && v.start < v.end && (s.text[v.start] == '|' || s.text[v.start] == '>')
}

func (s *syntax) opener(parent form, e *entry) string {
	if parent == listValue {
		return "-"
	}
	return s.quoted(e.key, 0, false) + ":"
}

// blockEntry is an entry from its key or dash to the end of its last line, at the indent it was written with.
func (s *syntax) blockEntry(parent form, e *entry) string {
	opener, old, v := s.keyText(e)+s.text[e.keyEnd:e.opened], e.written, e.value
	oneLine := !strings.Contains(s.text[e.opened:old.end], "\n")
	switch {
	case v == old && v.isCollection() && !v.flow && v.isEmpty():
		rest := strings.TrimRight(s.text[v.afterProperties:v.start], " ")
		return opener + s.text[e.opened:v.afterProperties] + " " + brackets(v.form) + rest + s.inPlace(v, e.indent, false)
	case v == old && v.flow && !v.isEmpty() && !v.entries[0].placed():
		// An empty {} or [] is a placeholder, and no sign that flow style is wanted.
		if !slices.ContainsFunc(v.entries, func(child *entry) bool { return child.state != added }) {
			return opener + s.freshBlockValue(v, parent, e.indent, s.commentsLeft(e.opened, e.end))
		}
	case v != old && v.isEmpty() && oneLine && old.start < old.end && (old.flow || !old.isCollection()) && old.afterProperties == e.opened:
		return opener + s.text[e.opened:old.start] + s.atom(v, old, false) + s.text[old.end:e.end]
	case v != old:
		return opener + s.freshBlockValue(v, parent, e.indent, s.commentsLeft(e.opened, e.end))
	}
	return opener + s.text[e.opened:v.start] + s.inPlace(v, e.indent, false) + s.text[v.end:e.end]
}

// freshBlockValue is what follows the colon or the dash of an entry, with the comments of the value it replaces.
func (s *syntax) freshBlockValue(v *value, parent form, indent string, comments []string) string {
	remarks := ""
	if len(comments) > 0 {
		remarks = " " + comments[0] + s.commentLines(comments[1:], indent)
	}
	switch {
	case v.isEmpty():
		return " " + s.atom(v, nil, false) + remarks
	case parent == listValue && remarks == "":
		return " " + strings.TrimLeft(s.block(v, indent+"  "), space)
	case parent == mapValue && v.form == listValue:
		return remarks + s.block(v, indent+s.listStep)
	default:
		return remarks + s.block(v, indent+s.step)
	}
}
