package heat

import (
	"net/netip"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// clusterServices trust the network that they listen on.
var clusterServices = []struct {
	name        string
	first, last float64
}{{"Slurm", 6817, 6819}, {"NFS", 2049, 2049}, {"rpcbind", 111, 111}}

// OpenIngress reads a parameter as its default.
var OpenIngress = rule.Rule{
	ID:       "heat-open-ingress",
	Severity: rule.Warning,
	Summary:  "No security group opens all ports, or those of Slurm or NFS, to every address.",
	Why: "Whatever can route to the subnet can then reach the scheduler and the file server. A rule is ingress unless it says otherwise, " +
		"and is open to all if it names no remote. Ports 22, 80 and 443 are often meant to be open, so they draw a note.",
	Source: "openstack/heat: heat/engine/resources/openstack/neutron/security_group.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		for _, r := range t.securityRules() {
			if direction := r.get("direction"); (!direction.given() || direction.Str() == "ingress") && admitsAll(t, r) {
				checkOpenPorts(p, t, r)
			}
		}
	}),
}

func admitsAll(t *template, r securityRule) bool {
	if mode := r.get("remote_mode"); mode.given() && mode.Str() != "remote_ip_prefix" || r.get("remote_group").given() {
		return false
	}
	remote := t.orDefault(r.get("remote_ip_prefix"))
	prefix, err := netip.ParsePrefix(remote.Str())
	return !remote.given() || err == nil && prefix.Bits() == 0
}

func checkOpenPorts(p *rule.Pass, t *template, r securityRule) {
	const help = "set remote_ip_prefix to the addresses that need it, such as the cluster's subnet"
	if group := r.get("remote_group_id"); group.given() && r.holder.kind == secGroupType {
		p.Reportf(group.path, "remote_group_id is ignored without remote_mode, so this rule admits every address").
			AtKey().Helpf("add remote_mode: remote_group_id")
		return
	}
	from, to := t.orDefault(r.get("port_range_min")), t.orDefault(r.get("port_range_max"))
	low, hasLow := from.number()
	high, hasHigh := to.number()
	switch {
	case !r.tcpOrUDP() && !r.anyProtocol():
	case !from.given() && !to.given() || hasLow && low <= 1 && high == lastPort:
		p.Reportf(r.path, "%q opens every port to every address", r.holder.name).Helpf(help)
	case !hasLow || !hasHigh:
	case low == high && (low == 22 || low == 80 || low == 443):
		p.Reportf(r.path, "%q opens port %g to every address", r.holder.name, low).As(rule.Note).Helpf(help)
	default:
		for _, service := range clusterServices {
			if low <= service.last && high >= service.first {
				p.Reportf(r.path, "%q opens %s's port %g to every address", r.holder.name, service.name, max(low, service.first)).Helpf(help)
				return
			}
		}
	}
}
