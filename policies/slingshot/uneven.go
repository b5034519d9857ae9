package slingshot

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis/cxi"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Uneven covers the jobs that leave the choice of provider to libfabric.
var Uneven = rule.Rule{
	ID:       "cxi-uneven",
	Severity: rule.Warning,
	Summary:  "If some of a job's ranks have a CXI device, or its launcher has, then all the ranks do.",
	Why: "libfabric picks the best provider that each process can see. Ranks with no device pick TCP, and then cannot reach their peers or leave the fabric unused. " +
		"The rule looks only at containers that are seen to run ranks, and that choose no provider.",
	Source: "ofiwg/libfabric: src/fabric.c",
	Check: func(p *rule.Pass) {
		holds := func(c *workload.Container) bool { return cxi.Asks(c, p.Settings) }
		if !slices.ContainsFunc(p.Workload.Roles, func(role *workload.Role) bool { return slices.ContainsFunc(role.Containers, holds) }) {
			return
		}
		settled := make(map[*workload.Container]bool)
		for _, need := range cxi.Needs(p.Workload) {
			settled[need.Container] = true
		}
		for _, launch := range cxi.Launches(p.Workload) {
			peers := append(slices.Clone(launch.Ranks), launch.Launcher)
			holder := slices.IndexFunc(peers, holds)
			for _, c := range launch.Ranks {
				if holder < 0 || settled[c] || holds(c) || cxi.MayHaveOtherwise(c) {
					continue
				}
				settled[c] = true
				p.Reportf(c.Path.Field("resources", "limits"), "%s runs ranks with no CXI device, though %s has one", c.Role.Name, peers[holder].Role.Name).AtKey().
					Helpf("add %s to the limits of container %q", cxi.Resources(peers[holder], p.Settings)[0], c.Name)
			}
		}
	},
}
