package kueue

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// TASVersusSpread catches two placement mechanisms that do not know of each other.
var TASVersusSpread = rule.Rule{
	ID:       "kueue-tas-vs-spread",
	Severity: rule.Warning,
	Summary:  "A pod template that asks Kueue for a topology has no spread constraint or required anti-affinity.",
	Why:      "Kueue picks each pod's place without reading them, and pins it there with a node selector. A soft constraint then does nothing, and a hard one can leave pods Pending.",
	Source:   "kubernetes-sigs/kueue: pkg/controller/tas/topology_ungater.go",
	Kinds:    queueable,
	Check: func(p *rule.Pass) {
		if len(writtenKeys(p.Workload)) == 0 || !isWaiting(p) || analysis.IsChild(p.Workload) {
			return
		}
		for _, role := range p.Workload.Roles {
			request := topologyRequest(role)
			if request == "" || role.Replicas < 2 {
				continue
			}
			if path := ownSpreading(role); path != manifest.Root {
				p.Reportf(path, "Kueue places these pods by %s and does not read this, so it is void or leaves pods Pending", shortName(request)).
					Helpf("keep either the annotation or this")
				return
			}
		}
	},
}

func ownSpreading(role *workload.Role) manifest.Path {
	if len(role.Spec.TopologySpreadConstraints) > 0 {
		return role.SpecPath.Field("topologySpreadConstraints")
	}
	if affinity := role.Spec.Affinity; affinity != nil && affinity.PodAntiAffinity != nil && len(affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution) > 0 {
		return role.SpecPath.Field("affinity", "podAntiAffinity")
	}
	return manifest.Root
}
