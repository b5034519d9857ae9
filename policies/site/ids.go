package site

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// declaredRules finds the rule ids that results may carry. They are known before anything runs, so
// the config can be checked against them, `hpcpolicy rules` lists them, and metrics have few labels.
func declaredRules(compiler *ast.Compiler, entries []*entry, others []*rule.Rule) (map[string]*rule.Rule, error) {
	declared := make(map[string]*rule.Rule)
	var clashes []error
	for _, e := range entries {
		for _, definition := range reachable(compiler, e.ref) {
			for _, id := range idsIn(definition) {
				if declared[id] == nil {
					declared[id] = &rule.Rule{ID: id, Family: policyFamily.Family, Source: fmt.Sprintf("%s:%d", definition.Location.File, definition.Location.Row)}
					if slices.ContainsFunc(others, func(r *rule.Rule) bool { return r.ID == id || r.Family == id }) {
						clashes = append(clashes, errorAt(definition.Location, "%q is the name of a built-in rule or family; choose another rule id", id))
					}
				}
				r := declared[id]
				r.Severity = max(r.Severity, e.severity)
				for _, metadata := range definition.Annotations {
					r.Summary, r.Why = cmp.Or(r.Summary, metadata.Title), cmp.Or(r.Why, strings.Join(strings.Fields(metadata.Description), " "))
				}
			}
		}
	}
	for _, r := range declared {
		r.Summary = cmp.Or(r.Summary, "The site's policy at "+r.Source+".")
	}
	return declared, errors.Join(clashes...)
}

// reachable lists a rule's definitions and all those that they use, in the order of their files.
func reachable(compiler *ast.Compiler, ref ast.Ref) []*ast.Rule {
	found := compiler.GetRules(ref)
	seen := make(map[*ast.Rule]bool)
	for i := 0; i < len(found); i++ {
		if found[i].Else != nil {
			found = append(found, found[i].Else)
		}
		for dependency := range compiler.Graph.Dependencies(found[i]) {
			if used, ok := dependency.(*ast.Rule); ok && !seen[used] {
				seen[used] = true
				found = append(found, used)
			}
		}
	}
	slices.SortFunc(found, func(a, b *ast.Rule) int { return a.Location.Compare(b.Location) })
	return found
}

// idsIn returns the ids written out in a definition's results, and those under custom.rule in its metadata.
func idsIn(definition *ast.Rule) []string {
	var ids []string
	ast.WalkTerms(definition, func(term *ast.Term) bool {
		if member(term, "msg") != nil {
			ids = append(ids, textOf(member(term, "rule")))
		}
		return false
	})
	for _, metadata := range definition.Annotations {
		if value, err := ast.InterfaceToValue(metadata.Custom["rule"]); err == nil {
			for _, id := range append(items(ast.NewTerm(value)), ast.NewTerm(value)) {
				ids = append(ids, textOf(id))
			}
		}
	}
	return slices.DeleteFunc(ids, func(id string) bool { return !isID(id) })
}

// isID accepts what can stand in an ignore comment and a metric's label.
func isID(text string) bool {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."
	return text != "" && len(text) <= 63 && strings.Trim(text, allowed) == ""
}
