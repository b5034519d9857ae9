package manifest

import (
	"errors"
	"fmt"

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

func (c *yamlConverter) syntaxProblem(err error) error {
	problem := &Problem{At: Position{c.lineOffset + 1, 1}, Message: err.Error()}
	if load, ok := errors.AsType[*yaml.LoadError](err); ok {
		problem.Message = load.Message
		problem.At = Position{c.lineOffset + max(load.Mark.Line, 1), max(load.Mark.Column, 1)}
		if load.ContextMsg != "" && load.ContextMark.Line > 0 && load.ContextMark.Line != load.Mark.Line {
			problem.Message += fmt.Sprintf(" (%s that starts on line %d)", load.ContextMsg, c.lineOffset+load.ContextMark.Line)
		}
	}
	return problem
}
