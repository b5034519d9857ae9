package heat

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

var (
	sections = vocabulary{
		manifest.HeatVersionKey: "", "description": "", "parameter_groups": "", "parameters": "", "resources": "", "outputs": "", "conditions": newton,
	}
	resourceKeys = vocabulary{
		"type": "", "properties": "", "metadata": "", "depends_on": "", "update_policy": "", "deletion_policy": "", "description": "",
		"condition": newton, "external_id": newton,
	}
	outputKeys       = vocabulary{"value": "", "description": "", "condition": newton}
	deletionPolicies = vocabulary{"Delete": "", "Retain": "", "Snapshot": "", "delete": newton, "retain": newton, "snapshot": newton}
)

// Structure covers the sections, and the keys of resources and outputs.
var Structure = rule.Rule{
	ID:       "heat-structure",
	Severity: rule.Error,
	Summary:  "Sections, resources and outputs have the keys and shapes that the template's version allows.",
	Why: "Heat refuses the template, as it does one in which a parameter and a resource share a name. " +
		"An unknown key in an output is a warning: Heat refuses it only when the template is nested in another.",
	Source: "openstack/heat: heat/engine/hot/template.py, heat/engine/template_common.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		t.checkKeys(p, t.root, "a template", sections)
		for _, name := range []string{"parameters", "resources", "outputs", "conditions"} {
			if section := t.root.get(name); !section.empty() || name == "conditions" && t.version >= newton {
				expect(p, section, manifest.Map, name)
			}
		}
		for _, r := range t.resources {
			if r.group == nil && expect(p, r.value, manifest.Map, "a resource") {
				checkResource(p, t, r)
			}
		}
		for _, output := range t.root.get("outputs").members() {
			if !expect(p, output, manifest.Map, "an output") {
				continue
			}
			unknown, lacksValue := t.checkKeys(p, output, "an output", outputKeys), output.Get("value") == nil
			if lacksValue && len(unknown) == 0 {
				p.Reportf(output.path, "the output %q has no value", output.Key)
			}
			for _, finding := range unknown {
				if !lacksValue {
					finding.As(rule.Warning)
				}
			}
		}
	}),
}

func checkResource(p *rule.Pass, t *template, r *resource) {
	if len(t.checkKeys(p, r.value, "a resource", resourceKeys)) == 0 && (r.Get("type") == nil || r.get("type").Is(manifest.String) && r.kind == "") {
		p.Reportf(r.path, "the resource %q has no type", r.name)
	}
	for _, field := range r.members() {
		switch field.Key {
		case "type", "description":
			expect(p, field, manifest.String, field.Key)
		case "properties", "metadata", "update_policy":
			expect(p, field, manifest.Map, field.Key)
		case "external_id":
			if !t.computed(field) {
				expect(p, field, manifest.String, field.Key)
			}
		case "deletion_policy":
			if allowed := deletionPolicies.at(t.version); !t.computed(field) && !slices.Contains(allowed, field.Str()) {
				p.Reportf(field.path, "deletion_policy must be one of %s", strings.Join(allowed, ", "))
			}
		case "depends_on":
			if !field.Is(manifest.String) && (!field.Is(manifest.List) || len(r.dependsOn()) < len(field.Children)) {
				p.Reportf(field.path, "depends_on must be a resource's name or a list of names").Helpf("write the names as they are: no function is evaluated here")
			} else if r.get("external_id").Str() != "" && !field.empty() && r.Get("condition") == nil {
				p.Reportf(field.path, "a resource with external_id cannot depend on another").Helpf("remove depends_on")
			}
		}
	}
	if t.parameters[r.name].Node != nil {
		p.Reportf(r.path, "%q names both a parameter and a resource", r.name).As(r.stage.severity(validated)).Helpf("rename one of them")
	}
}
