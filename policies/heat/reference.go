package heat

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

var pseudoParameters = []string{"OS::stack_id", "OS::stack_name", "OS::project_id"}

// UnknownReference reports each missing name once, however often it is used.
var UnknownReference = rule.Rule{
	ID:       "heat-unknown-reference",
	Severity: rule.Error,
	Summary:  "get_param, get_resource, get_attr and depends_on name something that the template declares.",
	Why: "Heat refuses the template, fails at create, or cannot show the output. It is a warning where Heat may never look: " +
		"in a branch or resource that a condition switches off, and for a parameter in metadata. A computed name is not checked.",
	Source:        "openstack/heat: heat/engine/hot/functions.py, heat/engine/rsrc_defn.py",
	CheckDocument: onTemplate(checkReferences),
}

func checkReferences(p *rule.Pass, t *template) {
	reported := make(map[[2]string]*rule.Finding)
	report := func(name value, what string, severity rule.Severity) {
		section, key := t.root.get(what+"s"), [2]string{what, name.Text}
		if first := reported[key]; first != nil {
			if severity > first.Severity {
				first.Path, first.Severity = name.path, severity
			}
			return
		}
		if !section.empty() && !section.Is(manifest.Map) {
			return
		}
		reported[key] = p.Reportf(name.path, "there is no %s %.60q%s", what, name.Text, suggest.Hint(name.Text, section.keys())).As(severity)
		switch {
		case t.named[name.Text] != nil:
			reported[key].Helpf("it is a resource: use get_resource or get_attr")
		case t.parameters[name.Text].Node != nil:
			reported[key].Helpf("it is a parameter, which only get_param can read")
		}
	}
	for _, r := range t.resources {
		for _, name := range r.dependsOn() {
			if r.group == nil && t.named[name.Text] == nil {
				report(name, "resource", r.stage.severity(validated))
			}
		}
	}
	for _, c := range t.calls {
		if name := c.resourceName(); name.Node != nil && t.named[name.Text] == nil && !c.inCondition {
			report(name, "resource", c.stage.severity(validated))
		}
		name := c.args.first()
		if c.name == "get_param" && name.Is(manifest.String) && t.parameters[name.Text].Node == nil && !slices.Contains(pseudoParameters, name.Text) {
			report(name, "parameter", c.stage.severity(resolved))
		}
	}
}
