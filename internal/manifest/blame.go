package manifest

import (
	"bytes"
	"fmt"
	"regexp"
	"sync"
	"unicode"
	"unicode/utf8"
)

// positionOf places a byte of the document in its file.
func (p part) positionOf(index int) Position {
	return Position{p.firstLine, 1}.after(p.text[:index])
}

// checkBytes finds what the parser takes, and the program that the file is meant for does not.
func (p part) checkBytes(forHeat bool) *Problem {
	if at := bytes.Index(p.text, []byte("\r---")); at >= 0 {
		return &Problem{At: p.positionOf(at), Message: "lines end in a bare CR, so only the first document would be read; save the file with LF or CRLF"}
	}
	if forHeat && !utf8.Valid(p.text) {
		return &Problem{At: p.positionOf(bytes.IndexRune(p.text, utf8.RuneError)), Message: "this character is not UTF-8, which Heat needs; save the file as UTF-8"}
	}
	return nil
}

// blameControl finds the character that the parser refused without saying where.
func (p part) blameControl(problem *Problem) *Problem {
	if at := bytes.IndexByte(p.text, 0); at >= 0 {
		return &Problem{At: p.positionOf(at), Cause: Binary, Message: "the file holds NUL bytes, as UTF-16 with no byte order mark does; save it as UTF-8"}
	}
	at := bytes.IndexFunc(p.text, func(r rune) bool { return unicode.IsControl(r) && !bytes.ContainsRune([]byte("\t\n\r\u0085"), r) })
	if at < 0 {
		return problem
	}
	r, _ := utf8.DecodeRune(p.text[at:])
	problem.At, problem.Message = p.positionOf(at), fmt.Sprintf("YAML does not allow the control character %U", r)
	return problem
}

// slip is a way in which typing, pasting or merging breaks a line. Its pattern's group is the place.
type slip struct {
	pattern *regexp.Regexp
	message string
}

var slips = sync.OnceValue(func() []slip {
	return []slip{
		{regexp.MustCompile(`^(<{7}|={7}|>{7})(?:\s|$)`), "this line is left from a merge conflict"},
		{regexp.MustCompile("^(```)"), "this line is a Markdown code fence, not YAML"},
		{regexp.MustCompile(`^(?:[ -]*|[^#\x{a0}]*:)(\x{a0})`), "this is a no-break space (U+00A0), where YAML needs an ordinary one"},
		{regexp.MustCompile(`^[ -]*[A-Za-z][\w./-]*(\x{ff1a})`), `this is a full-width colon (U+FF1A), where YAML needs ": "`},
		{regexp.MustCompile(`^ *[A-Za-z][\w./-]*(:)[^\s/:]\S*\s*$`), "a space is missing after this colon"},
	}
})

// blameSlip names a slip that is at the problem or just above, where the parser notices it.
func (p part) blameSlip(problem *Problem) {
	number := p.firstLine - 1
	for line := range bytes.Lines(p.text) {
		if number++; number < problem.At.Line-1 {
			continue
		} else if number > problem.At.Line {
			return
		}
		for _, slip := range slips() {
			if match := slip.pattern.FindSubmatchIndex(line); match != nil {
				problem.At, problem.Message = Position{number, 1}.after(line[:match[2]]), slip.message
				return
			}
		}
	}
}
