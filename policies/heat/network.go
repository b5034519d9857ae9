package heat

import (
	"maps"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// PortByName needs the port's name to be the same in every stack.
var PortByName = rule.Rule{
	ID:       "heat-port-by-name",
	Severity: rule.Warning,
	Summary:  "A server does not find a port of its own stack by a fixed name.",
	Why: "Heat searches the whole project for the name, so a second copy of the stack makes it ambiguous and fails. " +
		"A name that holds a parameter, or that no port in the template has, is left alone.",
	Source: "openstack/heat: heat/engine/resources/openstack/nova/server.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		ports := make(map[string]*resource)
		for _, port := range t.ofType(portType) {
			if name, fixed := t.constant(port.properties.get("name")); fixed {
				ports[name] = port
			}
		}
		for _, server := range t.ofType(serverType) {
			for _, network := range server.properties.get("networks").items() {
				if name, fixed := t.constant(network.get("port")); fixed && ports[name] != nil {
					p.Reportf(network.path.Field("port"), "%q is found by the name %.60q, which a second copy of the stack would share", ports[name].name, name).
						Helpf("use get_resource, with the port and its server in one nested template if they are in groups")
				}
			}
		}
	}),
}

// longestName is Neutron's limit. It also keeps nested replacements from growing without end.
const longestName = 255

// constant is the text of a name that rests on no parameter or resource.
func (t *template) constant(v value) (string, bool) {
	c := t.callAt[v.Node]
	if c == nil || !c.replaces() {
		return v.text(), v.scalar() && len(v.Text) <= longestName
	}
	text, fixed := t.constant(c.args.get("template"))
	var pairs []string
	for _, key := range longestFirst(c.args.get("params").keys()) {
		replacement, isFixed := t.constant(c.args.get("params", key))
		pairs, fixed = append(pairs, key, replacement), fixed && isFixed
	}
	if !fixed || t.computed(c.args.get("params")) {
		return "", false
	}
	text = strings.NewReplacer(pairs...).Replace(text)
	return text, len(text) <= longestName
}

// SubnetRace is about nested stacks, which a group's members are too.
var SubnetRace = rule.Rule{
	ID:       "heat-subnet-race",
	Severity: rule.Warning,
	Summary:  "A group or nested template that uses a network of this template waits for its subnet.",
	Why: "Heat makes a port or server wait for its network's subnets only within one stack, and a group is a stack of its own. " +
		"A port that is made before the subnet may get no address. Any chain of dependencies that leads to the subnet will do.",
	Source: "openstack/heat: heat/engine/resources/openstack/neutron/port.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		subnets := t.subnets()
		for _, r := range t.resources {
			if !r.isNested() && (r.group == nil || r.kind != portType && r.kind != serverType) {
				continue
			}
			seen := make(map[*resource]bool)
			r.properties.walk(func(v value) {
				network := t.referent(v)
				if len(subnets[network]) == 0 || seen[network] {
					return
				}
				seen[network] = true
				if !slices.ContainsFunc(slices.Collect(maps.Keys(r.ancestors())), func(before *resource) bool {
					return slices.Contains(subnets[network], before) || t.portsOn(before, network) > 0
				}) {
					p.Reportf(v.path, "%q may be created before %q has its subnet", r.name, network.name).
						Helpf("add %s to the depends_on of %s", subnets[network][0].name, r.name)
				}
			})
		}
	}),
}

// subnets lists the template's subnets by their network, where that is the template's too.
func (t *template) subnets() map[*resource][]*resource {
	subnets := make(map[*resource][]*resource)
	for _, subnet := range t.ofType(subnetType) {
		if network := t.referent(subnet.properties.either("network", "network_id")); network != nil && network.kind == netType {
			subnets[network] = append(subnets[network], subnet.top)
		}
	}
	return subnets
}

// portsOn counts the ports that one port or server makes on a network.
func (t *template) portsOn(r, network *resource) int {
	var uses []value
	switch r.kind {
	case portType:
		uses = append(uses, r.properties.either("network", "network_id"))
	case serverType:
		for _, item := range r.properties.get("networks").items() {
			if item.Is(manifest.Map) && !item.get("port").given() {
				uses = append(uses, item.either("network", "uuid"))
			}
		}
	}
	return len(slices.DeleteFunc(uses, func(use value) bool { return t.referent(use) != network }))
}
