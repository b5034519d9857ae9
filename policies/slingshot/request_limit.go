package slingshot

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/cxi"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// RequestLimit holds because a device cannot be overcommitted.
var RequestLimit = rule.Rule{
	ID:       "cxi-request-limit",
	Severity: rule.Error,
	Summary:  "A request for a CXI device equals its limit.",
	Why:      "The API server refuses a pod that requests a device without an equal limit. An MPIJob is accepted all the same, and gets no pods. A limit alone is enough.",
	Source:   "kubernetes/kubernetes: pkg/apis/core/validation/validation.go",
	Check: func(p *rule.Pass) {
		for c := range p.Workload.Containers() {
			for _, name := range cxi.Resources(c, p.Settings) {
				request, requested := c.Resources.Requests[name]
				limit, limited := c.Resources.Limits[name]
				if !requested || limited && request.Cmp(limit) == 0 {
					continue
				}
				path, asked := c.Path.Field("resources", "requests", string(name)), request.String()
				if limited {
					p.Reportf(path, "the %s request of %s differs from its limit of %s", name, asked, limit.String()).
						Helpf("make them equal, or remove the request")
					continue
				}
				p.Reportf(path, "%s is requested, but has no limit", name).
					Helpf("add %s: %s to resources.limits", name, asked).
					WithFix(manifest.Set(c.Path.Field("resources", "limits", string(name)), asked))
			}
		}
	},
}
