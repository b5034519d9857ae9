package splice

import (
	"slices"
	"strings"
)

// flow writes a collection in brackets. With no entries of its own to follow, it takes several lines
// if its owner has a line to itself, as in indented JSON.
func (s *syntax) flow(v *value, indent string, ownLine bool) string {
	placed := slices.DeleteFunc(slices.Clone(v.entries), func(e *entry) bool { return !e.placed() })
	inner, firstLead, tail, finalComma := indent+s.step, "", "", false
	multiline := ownLine && s.json && !v.isEmpty()
	switch {
	case len(placed) > 0:
		last := placed[len(placed)-1]
		multiline, finalComma = last.ownLine, last.comma > 0
		firstLead, tail = s.text[placed[0].lead:placed[0].start], s.text[last.end:v.end-1]
		if multiline {
			inner = last.indent
		}
	case v.fresh == nil && len(s.commentsIn(v.start, v.end)) > 0:
		tail = s.text[v.start+1 : v.end-1]
	case multiline:
		tail = s.newline + indent
	}

	out := flowWriter{lineBreak: s.newline + inner}
	out.write(brackets(v.form)[:1])
	remaining := len(slices.DeleteFunc(slices.Clone(v.entries), func(e *entry) bool { return !e.live() }))
	first := true
	for _, e := range v.entries {
		for _, comment := range s.commentsLeftByFlow(e) {
			out.write(out.lineBreak + comment)
			out.inComment = true
		}
		if !e.live() {
			continue
		}
		switch {
		case e.placed() && (!first || len(s.commentsIn(e.lead, e.start)) > 0 || e == placed[0]):
			out.write(s.text[e.lead:e.start])
		case multiline:
			out.write(out.lineBreak)
		case first && !strings.Contains(firstLead, "#"):
			out.write(firstLead)
		default:
			out.write(s.gap())
		}
		out.write(s.flowEntry(v.form, e, inner, multiline))
		remaining, first = remaining-1, false
		s.endFlowEntry(&out, e, remaining > 0 || finalComma)
	}
	if !first || strings.Contains(tail, "#") {
		out.write(tail)
	}
	out.write(brackets(v.form)[1:])
	return out.String()
}

// flowWriter keeps what follows a comment from becoming part of it.
type flowWriter struct {
	strings.Builder
	lineBreak string
	inComment bool
}

func (w *flowWriter) write(text string) {
	if text == "" {
		return
	}
	if w.inComment && text[0] != '\n' && text[0] != '\r' {
		text = w.lineBreak + strings.TrimLeft(text, " ")
	}
	w.inComment = false
	w.WriteString(text)
}

func (s *syntax) endFlowEntry(out *flowWriter, e *entry, wantComma bool) {
	if wantComma && (!e.placed() || e.comma == 0) {
		out.write(",")
	}
	if !e.placed() {
		return
	}
	if e.comma > 0 && !wantComma {
		out.write(s.text[e.written.end:e.comma] + s.text[e.comma+1:e.end])
	} else {
		out.write(s.text[e.written.end:e.end])
	}
	out.inComment = len(s.commentsIn(max(e.comma, e.written.end), e.end)) > 0
}

func (s *syntax) commentsLeftByFlow(e *entry) []string {
	switch {
	case !e.live():
		return s.commentsLeft(e.lead, e.end)
	case e.written != nil && e.value != e.written:
		return s.commentsLeft(e.opened, e.written.end)
	default:
		return nil
	}
}

// flowEntry is a key and its value, without the comma.
func (s *syntax) flowEntry(parent form, e *entry, indent string, ownLine bool) string {
	old, opener := e.written, ""
	if old != nil && e.value == old {
		text := s.keyText(e) + s.text[e.keyEnd:old.start]
		if (e.state == arrived || e.renamed) && e.opened == old.start && !s.json {
			// Only after a quoted key in braces may the colon, or the space after it, be left out.
			text = s.keyText(e) + ": "
		}
		if !e.ownLine {
			return text + s.inPlace(old, indent, false)
		}
		text += s.inPlace(old, e.indent, true)
		if e.state == arrived {
			text = reindent(text, e.indent, indent)
		}
		return text
	}
	if parent == mapValue {
		if opener = s.quoted(e.key, 0, true); old != nil {
			opener = s.keyText(e)
		}
		opener += ":" + s.gap()
	}
	if old != nil && old.start < old.end && old.afterProperties == e.opened && len(s.commentsIn(e.opened, old.start)) == 0 {
		opener = s.keyText(e) + s.text[e.keyEnd:old.start]
		if !s.json && strings.HasSuffix(opener, ":") {
			opener += " "
		}
	}
	if e.value.isEmpty() {
		return opener + s.atom(e.value, old, true)
	}
	return opener + s.flow(e.value, indent, ownLine)
}

func (s *syntax) gap() string {
	if s.tight {
		return ""
	}
	return " "
}
