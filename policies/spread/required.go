package spread

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Required is a site's choice, so it is off until the config gives it a severity.
var Required = rule.Rule{
	ID:       "spread-required",
	Severity: rule.Off,
	Summary:  "Each role of two or more pods says how they are placed.",
	Why: "With no spread constraint, pod affinity or anti-affinity, or topology request, a fabric test may run on one node. " +
		"It is off by default, because training jobs often want to be packed. The webhook judges a job after it has added its default constraint.",
	Source: schedulerSource,
	Check: func(p *rule.Pass) {
		for _, role := range p.Workload.Roles {
			if role.Replicas > 1 && !analysis.HasOwnPlacement(role) {
				p.Reportf(role.ReplicasPath, "nothing keeps these %d pods from landing on one node", role.Replicas).
					Helpf("add a topology spread constraint on %s that selects %s", corev1.LabelHostname, ownLabels(role))
			}
		}
	},
}
