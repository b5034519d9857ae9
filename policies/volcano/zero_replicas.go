package volcano

import (
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// ZeroReplicas tells an omitted count from a written 0.
var ZeroReplicas = rule.Rule{
	ID:       "volcano-zero-replicas",
	Severity: rule.Warning,
	Summary:  "Each task gives its replicas.",
	Why: "In Volcano an omitted count means 0, not 1. A written 0 is taken as meant. " +
		"Volcano's webhook erases that difference, so in a cluster the rule speaks only of a job with no pods at all.",
	Source: admissionSource,
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if int64(w.Volcano.Written.MinAvailable) > w.Pods() || p.Object.Source == nil && (!p.Creating() || w.Pods() > 0) {
			return
		}
		for _, role := range w.Roles {
			if role.Replicas == 0 && !p.Object.Tree().Find(role.ReplicasPath).Is(manifest.Int) {
				p.Reportf(role.ReplicasPath, "task %q has no replicas, so it gets no pod", role.Name).Helpf("set replicas to 1 or more")
			}
		}
	},
}
