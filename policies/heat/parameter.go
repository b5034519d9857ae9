package heat

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

const listType = "comma_delimited_list"

var (
	parameterTypes = []string{"string", "number", "boolean", "json", listType}
	parameterKeys  = vocabulary{
		"type": "", "label": "", "description": "", "default": "", "hidden": "", "constraints": "", "immutable": "", "schema": "", "tags": queens,
	}
	constraintKeys = vocabulary{
		"description": "", "length": "", "range": "", "allowed_values": "", "allowed_pattern": "", "custom_constraint": "", "modulo": ocata,
	}
	constrainedTypes = map[string][]string{
		"modulo": {"number"}, "range": {"number"}, "length": {"string", listType, "json"},
		"allowed_values": {"string", "number", "boolean", listType}, "allowed_pattern": {"string"},
		"custom_constraint": {"string", "number", "boolean", listType},
	}
)

// Parameter covers declarations, their constraints and parameter_groups.
var Parameter = rule.Rule{
	ID:       "heat-parameter",
	Severity: rule.Error,
	Summary:  "Each parameter has a known type and constraints that suit it, and parameter_groups lists it at most once.",
	Why:      "Heat refuses the template. Types are lower case. A custom_constraint names a plug-in, so its name is never judged.",
	Source:   "openstack/heat: heat/engine/hot/parameters.py, heat/engine/constraints.py, heat/engine/parameter_groups.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		for _, parameter := range t.root.get("parameters").members() {
			if expect(p, parameter, manifest.Map, "a parameter") {
				checkParameter(p, t, parameter)
			}
		}
		if groups := t.root.get("parameter_groups"); !groups.empty() && expect(p, groups, manifest.List, "parameter_groups") {
			checkParameterGroups(p, t, groups)
		}
	}),
}

func checkParameter(p *rule.Pass, t *template, parameter value) {
	unknown, kind := t.checkKeys(p, parameter, "a parameter", parameterKeys), parameter.get("type")
	switch {
	case kind.Node == nil && len(unknown) == 0:
		p.Reportf(parameter.path, "the parameter %q has no type", parameter.Key)
	case kind.Node != nil && !slices.Contains(parameterTypes, kind.Str()):
		p.Reportf(kind.path, "%.60q is not a parameter type%s", kind.text(), suggest.Hint(kind.text(), parameterTypes)).
			Helpf("use one of %s", strings.Join(parameterTypes, ", "))
	}
	if t.version >= queens {
		expect(p, parameter.get("tags"), manifest.List, "tags")
	}
	constraints := parameter.get("constraints")
	if !constraints.given() || !expect(p, constraints, manifest.List, "constraints") {
		return
	}
	for _, item := range constraints.items() {
		if !expect(p, item, manifest.Map, "a constraint") || len(t.checkKeys(p, item, "a constraint", constraintKeys)) > 0 {
			continue
		}
		switch constraint := appliedConstraint(item); {
		case constraint.Node == nil:
			p.Reportf(item.path, "this item constrains nothing").Helpf(`a description goes in the same item as its constraint, without a "-" of its own`)
		case slices.Contains(parameterTypes, kind.Str()) && !slices.Contains(constrainedTypes[constraint.Key], kind.Str()):
			p.Reportf(constraint.path, "%s does not apply to a %s parameter", constraint.Key, kind.Str()).AtKey()
		default:
			checkConstraint(p, constraint)
		}
	}
}

// appliedConstraint is the one that Heat picks from an item of constraints.
func appliedConstraint(item value) value {
	for _, key := range []string{"modulo", "range", "length", "allowed_values", "allowed_pattern", "custom_constraint"} {
		if constraint := item.get(key); constraint.Node != nil {
			return constraint
		}
	}
	return value{}
}

func checkConstraint(p *rule.Pass, constraint value) {
	keys, needed, wording := []string{"min", "max"}, 1, "min or max"
	switch constraint.Key {
	case "custom_constraint":
		return
	case "allowed_values":
		expect(p, constraint, manifest.List, constraint.Key)
		return
	case "allowed_pattern":
		expect(p, constraint, manifest.String, constraint.Key)
		return
	case "modulo":
		keys, needed, wording = []string{"step", "offset"}, 2, "step and offset"
	}
	if !expect(p, constraint, manifest.Map, constraint.Key) || len(reportUnknownKeys(p, constraint, constraint.Key, keys)) > 0 {
		return
	}
	bounds := slices.DeleteFunc(constraint.members(), func(bound value) bool { return !bound.given() })
	if len(bounds) < needed {
		p.Reportf(constraint.path, "%s needs %s", constraint.Key, wording)
	}
	for _, bound := range bounds {
		if _, isNumber := bound.number(); !isNumber {
			p.Reportf(bound.path, "%s must be a number", bound.Key)
		}
	}
}

func checkParameterGroups(p *rule.Pass, t *template, groups value) {
	grouped := make(map[string]bool)
	for _, group := range groups.items() {
		if !group.get("parameters").Is(manifest.List) {
			p.Reportf(group.path.Field("parameters"), "a parameter group needs a list of parameters")
		}
		for _, item := range group.get("parameters").items() {
			name := item.Literal()
			switch {
			case grouped[name]:
				p.Reportf(item.path, "the parameter %.60q is already in a group", name)
			case t.parameters[name].Node == nil && !slices.Contains(pseudoParameters, name):
				p.Reportf(item.path, "there is no parameter %.60q%s", name, suggest.Hint(name, t.root.get("parameters").keys()))
			}
			grouped[name] = true
		}
	}
}
