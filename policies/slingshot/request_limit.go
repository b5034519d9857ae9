package slingshot

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/cxi"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RequestLimit holds because a device cannot be overcommitted.
var RequestLimit = rule.Rule{
	ID:       "cxi-request-limit",
	Severity: rule.Error,
	Summary:  "A request for a CXI device equals its limit, and both are whole numbers.",
	Why:      "The API server refuses a pod that requests a device without an equal limit. An MPIJob is accepted all the same, and gets no pods. A limit alone is enough.",
	Source:   "kubernetes/kubernetes: pkg/apis/core/validation/validation.go",
	Check: func(p *rule.Pass) {
		for c := range p.Workload.Containers() {
			for _, name := range cxi.Resources(c, p.Settings) {
				checkRequestLimit(p, c, name)
			}
		}
	},
}

func checkRequestLimit(p *rule.Pass, c *workload.Container, name corev1.ResourceName) {
	request, requested := c.Resources.Requests[name]
	limit, limited := c.Resources.Limits[name]
	at := c.Path.Field("resources", "requests", string(name))
	switch count := c.Request(name); {
	case requested && limited && request.Cmp(limit) != 0:
		p.Reportf(at, "the %s request of %s differs from its limit of %s", name, request.String(), limit.String()).
			Helpf("make them equal, or remove the request")
	case !analysis.IsWhole(count):
		p.Reportf(c.ResourcePath(name), "%s of %s is not a number of devices", count.String(), name).Helpf("ask for a whole number, such as 1")
	case !limited:
		finding := p.Reportf(at, "%s is requested, but has no limit", name).Helpf("add %s: %s to resources.limits", name, request.String())
		// A limit on another NIC, with no request of its own, may have been meant for this one.
		if len(analysis.Unpaired(c.Resources.Limits, c.Resources.Requests, analysis.IsCXI(p.Settings))) == 0 {
			finding.WithFix(manifest.Set(c.Path.Field("resources", "limits", string(name)), request.String()))
		}
	}
}
