package heat

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// field is what is asked of one property. It is a number if it has a most.
type field struct {
	required    bool
	least, most float64
	oneOf       []string
}

var (
	waitFields  = map[string]field{"handle": {required: true}, "timeout": {required: true, least: 1, most: 43200}, "count": {least: 1, most: many}}
	groupFields = map[string]field{
		"resource_def": {required: true}, "count": {most: many}, "index_var": {}, "removal_policies": {},
		"removal_policies_mode": {oneOf: []string{"append", "update"}},
	}
	memberFields = map[string]field{"type": {required: true}, "properties": {}, "metadata": {}}
)

// Property knows two types only: the properties of the others vary with the release and the site.
var Property = rule.Rule{
	ID:       "heat-property",
	Severity: rule.Error,
	Summary:  "A WaitCondition or ResourceGroup has the properties that it needs, within their ranges, and no others.",
	Why: "Heat refuses the template, or fails at create. A parameter whose default is out of range is a warning, " +
		"and one that lets a wait condition's count be 0 is a note. The properties of other types are not checked.",
	Source: "openstack/heat: heat/engine/resources/openstack/heat/wait_condition.py, resource_group.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		for _, r := range t.resources {
			switch r.kind {
			case waitType:
				checkFields(p, t, r, r.get("properties"), r.kind, waitFields)
				count := r.properties.get("count")
				if parameter := t.parameter(count); parameter.given() && parameter.get("constraints").empty() && t.orDefault(count).text() != "0" {
					p.Reportf(count.path, "%q has no constraint, and the stack fails if it is 0", parameter.Key).
						As(rule.Note).Helpf("give the parameter the constraint range: {min: 1}")
				}
			case groupType:
				checkFields(p, t, r, r.get("properties"), r.kind, groupFields)
				if definition := r.properties.get("resource_def"); definition.given() {
					checkFields(p, t, r, definition, "resource_def", memberFields)
				}
			}
		}
	}),
}

// checkFields checks a map of a resource's properties, or one within them.
func checkFields(p *rule.Pass, t *template, r *resource, v value, what string, fields map[string]field) {
	if t.computed(v) || v.Node != nil && !v.Is(manifest.Map) {
		return
	}
	severity, names := r.stage.severity(resolved), slices.Sorted(maps.Keys(fields))
	unknown := reportUnknownKeys(p, v, what, names)
	for _, finding := range unknown {
		finding.As(severity)
	}
	for _, name := range names {
		f, written := fields[name], v.get(name)
		given, grade := t.orDefault(written), severity
		if t.computed(written) {
			grade = rule.Warning
		}
		switch number, isNumber := given.number(); {
		case written.Node == nil && f.required && len(unknown) == 0:
			p.Reportf(written.path, "%s needs %s", what, name).As(severity)
		case !given.scalar() || r.group != nil && strings.Contains(given.Text, t.indexVariable(r.group)):
		case f.oneOf != nil && !slices.Contains(f.oneOf, given.Str()):
			p.Reportf(written.path, "%s is %.60q, but must be %s", name, given.text(), strings.Join(f.oneOf, " or ")).As(grade)
		case f.most == 0 || isNumber && number >= f.least && math.Trunc(number) <= f.most:
		case f.most == many:
			p.Reportf(written.path, "%s is %.60s, but must be a number of at least %g", name, given.text(), f.least).As(grade)
		default:
			p.Reportf(written.path, "%s is %.60s, but must be a number from %g to %g", name, given.text(), f.least, f.most).As(grade)
		}
	}
}
