package kueue

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// OnVolcano covers the kinds that Volcano schedules and Kueue has no integration for.
var OnVolcano = rule.Rule{
	ID:       "kueue-on-volcano",
	Severity: rule.Warning,
	Summary:  "A Volcano Job or AscendJob does not name a Kueue queue.",
	Why: "Kueue cannot suspend these kinds, so the job runs at once, outside the quota. " +
		"With the label on a pod template, Kueue may hold the pods one by one, and a gang that gets only some of them never starts.",
	Source: "kubernetes-sigs/kueue: pkg/controller/jobs",
	Kinds:  []workload.Kind{workload.VolcanoJob, workload.AscendJob},
	Check: func(p *rule.Pass) {
		if !isNew(p) || analysis.IsChild(p.Workload) {
			return
		}
		for _, key := range writtenKeys(p.Workload) {
			if key.name != queueLabel || slices.ContainsFunc(p.Workload.Roles, inPodGroup) {
				continue
			}
			field := "spec.queue"
			if p.Workload.Kind == workload.AscendJob {
				field = "spec.runPolicy.schedulingPolicy.queue"
			}
			p.Reportf(key.path, "Kueue does not manage this kind of job, so it will not wait as a whole in queue %q", key.value).AtKey().
				Helpf("remove this, and name a Volcano queue in %s", field)
			return
		}
	},
}
