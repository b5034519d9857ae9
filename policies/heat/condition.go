package heat

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// truth is negated by its sign.
type truth int8

const (
	no truth = iota - 1
	unknown
	yes
)

func truthOf(holds bool) truth {
	if holds {
		return yes
	}
	return no
}

// test is a place where a condition is expected.
type test struct {
	value
	stage stage
}

var conditionFunctions = vocabulary{"get_param": "", "equals": "", "not": "", "and": "", "or": "", "yaql": pike, "contains": pike}

// Condition covers definitions and their uses.
var Condition = rule.Rule{
	ID:       "heat-condition",
	Severity: rule.Error,
	Summary:  "Each condition is defined, does not rest on itself, and uses only the functions that conditions may.",
	Why:      "Heat refuses the template. Conditions are settled before any resource exists, so they can read parameters and nothing else.",
	Source:   "openstack/heat: heat/engine/conditions.py, heat/engine/hot/template.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		if t.version < newton {
			return
		}
		allowed := conditionFunctions.at(t.version)
		for _, c := range t.calls {
			if c.inCondition && !slices.Contains(allowed, c.name) && functions[c.name].removedIn == "" {
				p.Reportf(c.args.path, "%s cannot be used in a condition of template version %s", c.name, t.version).AtKey().As(c.stage.severity(validated))
			}
		}
		for _, test := range t.tests {
			checkTest(p, t, test)
		}
		checkCircularConditions(p, t)
	}),
}

func checkTest(p *rule.Pass, t *template, v test) {
	isDefinition := v.path.Parent() == manifest.Root.Field("conditions")
	switch kind := t.parameter(v.value).Get("type").Str(); {
	case isDefinition && slices.Contains(parameterTypes, kind) && kind != "boolean":
		p.Reportf(v.path, "a condition must be true or false, but this parameter is a %s", kind).
			As(v.stage.severity(resolved)).Helpf("compare it with equals, or make it a boolean")
	case v.Is(manifest.Bool) || t.computed(v.value):
	case len(v.Members()) == 1 && functions[v.Children[0].Key].since > t.version:
		name := v.Children[0].Key
		p.Reportf(v.path, "template version %s has no %s", t.version, name).
			As(v.stage.severity(validated)).Helpf("raise heat_template_version to %s or later", functions[name].since)
	case isDefinition:
		p.Reportf(v.path, "a condition is defined by true, false or a function such as equals")
	case !v.given(): // Heat takes null as true.
	case !v.Is(manifest.String):
		p.Reportf(v.path, "expected a condition's name, true, false or a function such as equals").As(v.stage.severity(resolved))
	case t.conditions[v.Text].Node == nil:
		finding := p.Reportf(v.path, "there is no condition %.60q%s", v.Text, suggest.Hint(v.Text, t.root.get("conditions").keys())).As(v.stage.severity(resolved))
		if t.parameters[v.Text].Node != nil {
			finding.Helpf("it is a parameter: write {get_param: %s}", v.Text)
		}
	}
}

func checkCircularConditions(p *rule.Pass, t *template) {
	uses := make(map[string][]test)
	for _, test := range t.tests {
		if steps := slices.Collect(test.path.Steps()); steps[0].Key == "conditions" && len(steps) > 2 && test.Is(manifest.String) {
			uses[steps[1].Key] = append(uses[steps[1].Key], test)
		}
	}
	open, seen := make(map[string]bool), make(map[string]bool)
	var visit func(name string)
	visit = func(name string) {
		if seen[name] {
			return
		}
		seen[name], open[name] = true, true
		for _, use := range uses[name] {
			if open[use.Text] {
				p.Reportf(use.path, "the condition %q is defined in terms of itself", use.Text).As(use.stage.severity(resolved))
			}
			visit(use.Text)
		}
		open[name] = false
	}
	for _, name := range t.root.get("conditions").keys() {
		visit(name)
	}
}

// guard reads and evaluates the condition of a resource, an output or an "if".
func (t *template) guard(v value, at site) truth {
	if !v.given() {
		return yes
	}
	t.readTest(v, at)
	if at.stage == skipped {
		return unknown
	}
	return t.evaluate(v)
}

func (t *template) readTest(v value, at site) {
	at.inCondition, at.owner = true, nil
	t.tests = append(t.tests, test{v, at.stage})
	t.read(v, at)
}

// readConditions comes after all their uses, since Heat evaluates only the conditions that are used.
func (t *template) readConditions() {
	for _, definition := range t.root.get("conditions").members() {
		at := site{stage: validated}
		if _, used := t.truths[definition.Key]; used {
			at.stage = resolved
		}
		t.readTest(definition, at)
	}
}

// evaluate settles a condition from the parameters' defaults.
func (t *template) evaluate(v value) truth {
	switch name, args := t.function(v, true); {
	case v.Is(manifest.Bool):
		return truthOf(!v.empty())
	case v.Is(manifest.String):
		if _, begun := t.truths[v.Text]; !begun {
			t.truths[v.Text] = unknown
			t.truths[v.Text] = t.evaluate(t.conditions[v.Text])
		}
		return t.truths[v.Text]
	case name == "not":
		return -t.evaluate(args)
	case name == "and" || name == "or":
		settling := truthOf(name == "or")
		result := -settling
		for _, operand := range args.items() {
			if holds := t.evaluate(operand); holds == settling {
				return settling
			} else if holds == unknown {
				result = unknown
			}
		}
		return result
	case name == "equals":
		left, hasLeft := t.operand(args.item(0))
		if right, hasRight := t.operand(args.item(1)); hasLeft && hasRight {
			return truthOf(left == right)
		}
	case name == "get_param":
		if flag, known := t.operand(v); known && flag.isNumber {
			return truthOf(flag.number != 0)
		}
	}
	return unknown
}

func (t *template) operand(v value) (primitive, bool) {
	kind := t.parameter(v).Get("type").Str()
	if v.scalar() && !v.Is(manifest.String) {
		kind = "number"
	}
	v = t.orDefault(v)
	return converted(v, kind), v.scalar() && kind != "json" && kind != listType
}
