package engine

import "fmt"

// ruleError says that a rule could not run to its end.
type ruleError struct {
	id    string
	cause any
}

func (e *ruleError) Error() string { return fmt.Sprintf("rule %s failed: %v", e.id, e.cause) }

// FailedRules names the rules behind an error of the engine. Unlike its text, they quote no manifest.
func FailedRules(err error) (ids []string) {
	switch err := err.(type) { //nolint:errorlint // errors.As would stop at the first of several.
	case *ruleError:
		return []string{err.id}
	case interface{ Unwrap() []error }:
		for _, each := range err.Unwrap() {
			ids = append(ids, FailedRules(each)...)
		}
	}
	return ids
}
