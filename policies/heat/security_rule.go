package heat

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

const lastPort = 65535

var (
	portField        = field{most: lastPort}
	directionField   = field{oneOf: []string{"ingress", "egress"}}
	etherTypeField   = field{oneOf: []string{"IPv4", "IPv6"}}
	inlineRuleFields = map[string]field{
		"direction": directionField, "ethertype": etherTypeField, "port_range_min": portField, "port_range_max": portField, "protocol": {},
		"remote_ip_prefix": {}, "remote_group_id": {}, "remote_mode": {oneOf: []string{"remote_ip_prefix", "remote_group_id"}},
	}
	ruleResourceFields = map[string]field{
		"direction": directionField, "ethertype": etherTypeField, "port_range_min": portField, "port_range_max": portField, "protocol": {},
		"remote_ip_prefix": {}, "remote_group": {}, "description": {}, "security_group": {required: true},
	}
)

// SecurityRule covers the rules inside a group, and those that are resources of their own.
var SecurityRule = rule.Rule{
	ID:       "heat-security-rule",
	Severity: rule.Error,
	Summary:  "Security groups and their rules are ones that Heat and Neutron accept.",
	Why: "The stack fails at create on a bad port range or prefix, ports without a protocol, a group named default, " +
		"or a server that has both security_groups and a port. For ICMP the two numbers are a type and a code, and need no order.",
	Source: "openstack/heat: heat/engine/resources/openstack/neutron/security_group.py; openstack/neutron: neutron/db/securitygroups_db.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		for _, r := range t.securityRules() {
			checkSecurityRule(p, t, r)
		}
		for _, group := range t.ofType(secGroupType) {
			if name := group.properties.get("name"); name.Str() == "default" {
				p.Reportf(name.path, `a security group cannot be named "default"`).As(group.stage.severity(resolved))
			}
		}
		for _, server := range t.ofType(serverType) {
			groups := server.properties.get("security_groups")
			hasPort := slices.ContainsFunc(server.properties.get("networks").items(), func(network value) bool {
				return network.get("port").Str() != "" || t.referent(network.get("port")) != nil
			})
			if hasPort && len(groups.Items()) > 0 {
				p.Reportf(groups.path, "a server that is given a port cannot have security_groups").
					As(server.stage.severity(resolved)).Helpf("move security_groups to the port")
			}
		}
	}),
}

// securityRule is a rule that is written out, and the resource that holds it.
type securityRule struct {
	value
	holder *resource
}

func (t *template) securityRules() []securityRule {
	var rules []securityRule
	for _, r := range t.resources {
		switch r.kind {
		case secRuleType:
			rules = append(rules, securityRule{r.properties, r})
		case secGroupType:
			for _, item := range r.properties.get("rules").items() {
				rules = append(rules, securityRule{item, r})
			}
		}
	}
	return slices.DeleteFunc(rules, func(r securityRule) bool { return !r.Is(manifest.Map) || t.computed(r.value) })
}

// anyProtocol is true only inside a group: a rule that is a resource defaults to TCP.
func (r securityRule) anyProtocol() bool {
	return !r.get("protocol").given() && r.holder.kind == secGroupType
}

func (r securityRule) tcpOrUDP() bool {
	protocol := r.get("protocol")
	return !protocol.given() && !r.anyProtocol() || slices.Contains([]string{"tcp", "udp", "6", "17"}, strings.ToLower(protocol.text()))
}

func checkSecurityRule(p *rule.Pass, t *template, r securityRule) {
	fields, severity := inlineRuleFields, r.holder.stage.severity(resolved)
	if r.holder.kind == secRuleType {
		fields = ruleResourceFields
	}
	checkFields(p, t, r.holder, r.value, "a security group rule", fields)
	prefix := r.get("remote_ip_prefix")
	// In a group the prefix may hold the index.
	if _, err := netip.ParsePrefix(prefix.text()); err != nil && prefix.scalar() && r.holder.group == nil {
		p.Reportf(prefix.path, "%.60q is not a CIDR", prefix.Text).As(severity).Helpf("write an address and a length, such as 10.0.0.0/24")
	}
	if slices.ContainsFunc(r.keys(), func(key string) bool { _, known := fields[key]; return !known }) {
		return
	}
	from, to := r.get("port_range_min"), r.get("port_range_max")
	low, hasLow := from.number()
	high, hasHigh := to.number()
	switch {
	case min(low, high) < 0 || max(low, high) > lastPort:
	case r.anyProtocol() && (hasLow || hasHigh):
		p.Reportf(r.path, "a rule with ports needs a protocol").As(severity).Helpf("add protocol: tcp or protocol: udp")
	case !r.tcpOrUDP():
	case hasLow && low == 0:
		p.Reportf(from.path, "Neutron refuses port 0").As(severity).Helpf("start at 1, or leave out both ends for all ports")
	case hasLow && hasHigh && low > high:
		p.Reportf(from.path, "the ports run backwards, from %g to %g", low, high).As(severity)
	case hasLow && !to.given() || hasHigh && !from.given():
		p.Reportf(r.path, "a port range needs both port_range_min and port_range_max").As(severity).Helpf("for one port, give both the same number")
	}
}
