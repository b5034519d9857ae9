package heat

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// ParameterDefault never prints the default, which may be a password.
var ParameterDefault = rule.Rule{
	ID:       "heat-parameter-default",
	Severity: rule.Error,
	Summary:  "A parameter's default meets its own constraints.",
	Why: "Heat refuses the template, even if the caller gives another value. Unquoted, yes and 0644 are not text to Heat. " +
		"A pattern that uses syntax particular to Python is not checked.",
	Source: "openstack/heat: heat/engine/parameters.py, heat/engine/constraints.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		for _, parameter := range t.root.get("parameters").members() {
			checkDefault(p, parameter)
		}
	}),
}

func checkDefault(p *rule.Pass, parameter value) {
	kind, fallback := parameter.Get("type").Str(), parameter.get("default")
	if !fallback.given() {
		return
	}
	if kind == listType && !fallback.Is(manifest.List) && !fallback.Is(manifest.String) {
		p.Reportf(fallback.path, "the default of %q must be a list or a string, not %s", parameter.Key, fallback.Kind).Helpf("put it in quotes or brackets")
		return
	}
	for _, item := range parameter.get("constraints").items() {
		constraint := appliedConstraint(item)
		if constraint.Node == nil || !slices.Contains(constrainedTypes[constraint.Key], kind) || !breaks(fallback, kind, constraint) {
			continue
		}
		finding := p.Reportf(fallback.path, "the default of %q breaks its %s constraint on line %d", parameter.Key, constraint.Key, constraint.KeyAt.Line).
			Helpf("change the default or the constraint")
		if kind == "string" && fallback.Kind < manifest.String {
			finding.Helpf("Heat reads this default as %s: put it in quotes", fallback.Kind)
		}
		return
	}
}

// breaks is false where the constraint is malformed, or the answer is not certain.
func breaks(fallback value, kind string, constraint value) bool {
	number, isNumber := fallback.number()
	switch constraint.Key {
	case "range":
		return !isNumber || outside(number, constraint)
	case "modulo":
		step, _ := constraint.get("step").number()
		offset, hasOffset := constraint.get("offset").number()
		return step != 0 && hasOffset && (!isNumber || math.Mod(number-offset, step) != 0)
	case "length":
		length := len(fallback.Children) + utf8.RuneCountInString(fallback.Text)
		if kind == listType {
			length = len(listEntries(fallback))
		}
		return fallback.Kind < manifest.String || outside(float64(length), constraint)
	case "allowed_pattern":
		return constraint.Is(manifest.String) && (!fallback.Is(manifest.String) || mismatches(fallback.Text, constraint.Text))
	case "allowed_values":
		return constraint.Is(manifest.List) && !isAllowed(fallback, kind, constraint.items())
	}
	return false
}

func outside(number float64, bounds value) bool {
	low, hasLow := bounds.get("min").number()
	high, hasHigh := bounds.get("max").number()
	return hasLow && number < low || hasHigh && number > high
}

func listEntries(list value) []string {
	if list.Is(manifest.String) {
		return strings.Split(list.Text, ",")
	}
	var entries []string
	for _, item := range list.items() {
		entries = append(entries, item.text())
	}
	return entries
}

func isAllowed(fallback value, kind string, allowed []value) bool {
	if kind == listType {
		return !slices.ContainsFunc(listEntries(fallback), func(entry string) bool {
			return !slices.ContainsFunc(allowed, func(a value) bool { return a.Is(manifest.String) && a.Text == entry })
		})
	}
	return !fallback.scalar() || slices.ContainsFunc(allowed, func(a value) bool {
		// Python prints a null as None.
		return converted(a, kind) == converted(fallback, kind) || !a.given() && fallback.Text == "None"
	})
}

// primitive is a scalar once it has a type. As in Python, a boolean equals the number 0 or 1.
type primitive struct {
	text     string
	number   float64
	isNumber bool
}

// converted gives a scalar a parameter's type. It stays text if it does not fit.
func converted(v value, kind string) primitive {
	if number, ok := v.number(); ok && kind == "number" {
		return primitive{number: number, isNumber: true}
	}
	if truth, ok := v.boolean(); ok && kind == "boolean" {
		return primitive{number: map[bool]float64{true: 1}[truth], isNumber: true}
	}
	return primitive{text: v.text()}
}

// mismatches follows Heat: the first match from the start must reach the end.
func mismatches(text, pattern string) bool {
	// Go would compile these, and read them otherwise than Python does.
	differs := strings.Contains(pattern, "[:") || strings.Contains(pattern, "{,") || utf8.RuneCountInString(text) != len(text)
	compiled, err := regexp.Compile(`^(?:` + pattern + `)`)
	if differs || err != nil {
		return false
	}
	match := compiled.FindStringIndex(text)
	return match == nil || match[1] != len(text)
}
