package site

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// result is one element of deny, violation or warn.
type result struct {
	id, message, help string
	severity          rule.Severity
	path              manifest.Path
	excess            float64
}

// resultOf reads a message, or an object with one. Its other keys are the policy's own business:
// conftest gives none a meaning, so one of an unexpected type is passed over.
func resultOf(term *ast.Term, severity rule.Severity) (result, error) {
	if message, ok := term.Value.(ast.String); ok {
		return result{message: string(message), severity: severity}, nil
	}
	r := result{
		id: textOf(member(term, "rule")), message: textOf(member(term, "msg")), help: textOf(member(term, "help")),
		severity: severity,
	}
	if message := member(term, "msg"); message == nil || ast.ValueName(message.Value) != "string" {
		return r, fmt.Errorf(`a result is a string, or an object whose "msg" is one; this %s is neither`, ast.ValueName(term.Value))
	}
	if path := member(term, "path"); textOf(path) != "" {
		r.path = manifest.ParsePath(textOf(path))
	} else {
		r.path = descend(manifest.Root, path)
	}
	if excess := member(term, "excess"); excess != nil {
		if number, ok := excess.Value.(ast.Number); ok {
			r.excess, _ = number.Float64()
		}
	}
	return r, nil
}

// descend flattens lists, so that [role.path, "replicas"] needs no array.concat.
func descend(path manifest.Path, steps *ast.Term) manifest.Path {
	for _, step := range items(steps) {
		switch value := step.Value.(type) {
		case ast.String:
			path = path.Field(string(value))
		case ast.Number:
			index, _ := value.Int()
			path = path.Index(index)
		default:
			path = descend(path, step)
		}
	}
	return path
}

func (r *result) report(pass *rule.Pass) {
	finding := pass.Reportf(r.path, "%s", r.message).As(r.severity).By(r.excess)
	finding.Help = r.help
	// With no id, only the message says which fault this is. Its numbers may change as a job shrinks.
	if r.id == "" {
		finding.Topic = strings.Join(strings.FieldsFunc(r.message, unicode.IsDigit), "")
	}
}
