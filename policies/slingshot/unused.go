package slingshot

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/cxi"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Unused is a warning, since a benchmark's TCP baseline does this on purpose.
var Unused = rule.Rule{
	ID:       "cxi-unused",
	Severity: rule.Warning,
	Summary:  "A container that holds a CXI device does not rule out the cxi provider.",
	Why:      "The job runs, but its traffic avoids Slingshot while it holds the device. A container that names no provider is fine: libfabric then prefers cxi.",
	Source:   "ofiwg/libfabric: src/fabric.c",
	Check: func(p *rule.Pass) {
		var last manifest.Path
		for _, need := range cxi.Needs(p.Workload) {
			if need.Use == cxi.Excluded && !need.Doubtful && need.Path != last && cxi.Asks(need.Container, p.Settings) {
				last = need.Path
				p.Reportf(need.Path, "%s rules out cxi, so the CXI device of %s goes unused", need.Choice, need.Container.Role.Name).
					Helpf("set %s to cxi, or drop the device", need.Name)
			}
		}
	},
}
