package heat

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// GroupIndex rests on the order: functions are evaluated first, and the index is put in afterwards.
var GroupIndex = rule.Rule{
	ID:       "heat-group-index",
	Severity: rule.Error,
	Summary:  "A ResourceGroup's %index% is used only where it is replaced.",
	Why: "Heat evaluates get_param before it puts in the index, so a look-up by index silently gives every member an empty string. " +
		"In a member's metadata the index is never put in, which is a warning.",
	Source: "openstack/heat: heat/engine/resources/openstack/heat/resource_group.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		for _, group := range t.ofType(groupType) {
			index, definition := t.indexVariable(group), group.properties.get("resource_def")
			if index == "" {
				continue
			}
			definition.get("properties").walk(func(v value) {
				if c := t.callAt[v.Node]; c != nil && c.name == "get_param" {
					checkLookup(p, t, c, index)
				}
			})
			definition.get("metadata").walk(func(v value) {
				if strings.Contains(v.Str(), index) {
					p.Reportf(v.path, "%s is not replaced in a member's metadata", index).As(rule.Warning).Helpf("move it under properties")
				}
			})
		}
	}),
}

func checkLookup(p *rule.Pass, t *template, c *call, index string) {
	parameter := t.parameters[c.args.item(0).Str()]
	fallback := parameter.get("default")
	for i, key := range c.args.items() {
		if i == 0 {
			continue
		}
		// A map may really have such a key.
		if fallback = fallback.get(key.Str()); parameter.given() && strings.Contains(key.Str(), index) && fallback.Node == nil {
			p.Reportf(key.path, "get_param runs before %s is replaced, so every member gets an empty string", index).
				As(c.stage.severity(resolved)).Helpf("pass %q and the index to a nested template, and look it up there", parameter.Key)
			return
		}
	}
}
