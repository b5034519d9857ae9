package heat

import (
	"encoding/binary"
	"math"
	"net/netip"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// AddressPool counts IPv4 addresses, on networks that have one subnet.
var AddressPool = rule.Rule{
	ID:       "heat-address-pool",
	Severity: rule.Warning,
	Summary:  "A subnet's allocation pools lie within it, and hold an address for each port.",
	Why: "Neutron refuses a pool that is reversed, leaves the subnet or holds the gateway, and the stack fails when the addresses run out. " +
		"Groups are counted at their defaults; a count that has no upper limit is a note. DHCP takes a few more addresses, which are not counted.",
	Source: "openstack/neutron: neutron/db/ipam_backend_mixin.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		subnets := t.subnets()
		for _, subnet := range t.ofType(subnetType) {
			network := t.referent(subnet.properties.either("network", "network_id"))
			if size := poolSize(p, t, subnet); size > 0 && len(subnets[network]) == 1 {
				checkDemand(p, t, subnet, network, size)
			}
		}
	}),
}

// poolSize reports faulty pools. It gives 0 for those, and where the size is unknown.
func poolSize(p *rule.Pass, t *template, subnet *resource) float64 {
	cidr, err := netip.ParsePrefix(t.orDefault(subnet.properties.get("cidr")).Str())
	if err != nil || !cidr.Addr().Is4() {
		return 0
	}
	pools := subnet.properties.get("allocation_pools")
	if pools.empty() {
		const reserved = 3 // The network, the gateway and broadcast.
		return math.Exp2(float64(32-cidr.Bits())) - reserved
	}
	address := func(v value) netip.Addr {
		parsed, _ := netip.ParseAddr(t.orDefault(v).Str())
		return parsed
	}
	gateway := cidr.Masked().Addr().Next()
	if written := subnet.properties.get("gateway_ip"); written.Node != nil {
		gateway = address(written)
	}
	size := 0.0
	for _, pool := range pools.items() {
		switch start, end := address(pool.get("start")), address(pool.get("end")); {
		case !start.Is4() || !end.Is4():
		case !cidr.Contains(start) || !cidr.Contains(end):
			p.Reportf(pool.path, "the pool %s to %s is not within %s", start, end, cidr).Helpf("move the pool, or change cidr")
		case end.Less(start):
			p.Reportf(pool.path, "the pool runs backwards, from %s to %s", start, end).Helpf("swap start and end")
		case !gateway.Less(start) && !end.Less(gateway):
			p.Reportf(pool.path, "the pool holds the gateway, %s", gateway).Helpf("leave the gateway out of the pool")
		default:
			size += float64(binary.BigEndian.Uint32(end.AsSlice())-binary.BigEndian.Uint32(start.AsSlice())) + 1
			continue
		}
		return 0
	}
	return size
}

func checkDemand(p *rule.Pass, t *template, subnet, network *resource, size float64) {
	var demand float64
	var unlimited value
	for _, r := range t.resources {
		ports := float64(t.portsOn(r, network))
		// A fixed address may lie outside the pools.
		if ports == 0 || r.stage < resolved || hasFixedAddress(r) {
			continue
		}
		for group := r.group; group != nil; group = group.group {
			count := group.properties.either("count", "min_size")
			if number, known := t.orDefault(count).number(); known {
				ports *= number
			}
			if parameter := t.parameter(count); parameter.given() && !hasUpperLimit(parameter) {
				unlimited = parameter
			}
		}
		demand += ports
	}
	switch pools := subnet.properties.get("allocation_pools"); {
	case demand > size:
		p.Reportf(subnet.properties.either("allocation_pools", "cidr").path, "%q has %.0f addresses for %.0f ports", subnet.name, size, demand).
			Helpf("widen it, or lower the count")
	case unlimited.given() && len(pools.Items()) > 0:
		p.Reportf(pools.item(0).path, "%q has %.0f addresses, but %q has no upper limit", subnet.name, size, unlimited.Key).
			As(rule.Note).Helpf("give the parameter a range constraint with a max")
	}
}

func hasFixedAddress(r *resource) bool {
	return slices.ContainsFunc(append(r.properties.get("fixed_ips").items(), r.properties.get("networks").items()...), func(item value) bool {
		return item.either("ip_address", "fixed_ip").given()
	})
}

func hasUpperLimit(parameter value) bool {
	return slices.ContainsFunc(parameter.get("constraints").items(), func(item value) bool {
		return item.get("range", "max").given() || item.get("allowed_values").given()
	})
}
