package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Cause sorts the problems that callers treat differently.
type Cause uint8

// The causes of a Problem.
const (
	BadSyntax Cause = iota
	// NotJSON is valid YAML that no manifest could be, such as a list used as a key.
	NotJSON
	OverLimit
	// StrayText is a line above a manifest that is no part of it. The manifest was still read.
	StrayText
	// Binary is a file that holds NUL bytes.
	Binary
)

// Problem is a part of a file that could not be read.
type Problem struct {
	At      Position
	Cause   Cause
	Message string
	// Document is the text of the document that holds the problem.
	Document []byte
}

func (p *Problem) Error() string { return fmt.Sprintf("line %d: %s", p.At.Line, p.Message) }

// syntaxProblem places the parser's error, which has no column and whose line may be that of an enclosing map.
// The next version of the library says more, but cannot be the judge: it disagrees with kubectl about
// tabs, [-] and "text"#comment.
func (p part) syntaxProblem(err error) *Problem {
	line, message := 1, strings.TrimPrefix(err.Error(), "yaml: ")
	if _, err := fmt.Sscanf(message, "line %d: ", &line); err == nil {
		_, message, _ = strings.Cut(message, ": ")
	}
	problem := &Problem{At: Position{p.firstLine + line - 1, 1}, Message: message}
	if strings.Contains(message, "exceeded max depth") {
		return overLimit(problem.At, tooDeep)
	}
	if strings.Contains(message, "control characters") {
		return p.blameControl(problem)
	}
	load, failed := errors.AsType[*yaml.LoadError](loadStrictly(p.text))
	if failed && (load.Message == message || load.Mark.Line >= line) {
		problem.Message = load.Message
		problem.At = Position{p.firstLine + max(load.Mark.Line, 1) - 1, max(load.Mark.Column, 1)}
		if load.ContextMsg != "" && load.ContextMark.Line > 0 && load.ContextMark.Line != load.Mark.Line {
			problem.Message += fmt.Sprintf(" (%s that starts on line %d)", load.ContextMsg, p.firstLine+load.ContextMark.Line-1)
		}
	}
	// The anchor's name is left out, since it is as often a password that starts with a star.
	if strings.HasPrefix(message, "unknown anchor") {
		problem.Message = "unknown anchor; quote the value if it is text that starts with *"
	}
	if strings.Contains(message, "tab character") || strings.Contains(message, "cannot start any token") {
		p.blameTab(problem, line, strings.Contains(message, "tab character"))
	}
	p.blameSlip(problem)
	return problem
}

func loadStrictly(text []byte) error {
	loader, err := yaml.NewLoader(bytes.NewReader(text))
	if err != nil {
		return err
	}
	return loader.Load(new(yaml.Node))
}

// blameTab points at a tab that indents the given line of the document or, with orBelow, a later one.
func (p part) blameTab(problem *Problem, from int, orBelow bool) {
	number := 0
	for line := range bytes.Lines(p.text) {
		if number++; number < from {
			continue
		}
		if rest := bytes.TrimLeft(line, " -"); bytes.HasPrefix(rest, []byte("\t")) && (number > from || !orBelow) {
			problem.At = Position{p.firstLine + number - 1, len(line) - len(rest) + 1}
			problem.Message = "this line is indented with a tab; YAML allows only spaces"
			return
		}
		if !orBelow {
			return
		}
	}
}
