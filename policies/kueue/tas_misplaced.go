package kueue

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// TASMisplaced covers the keys that Kueue reads from a pod template's annotations.
var TASMisplaced = rule.Rule{
	ID:       "kueue-tas-misplaced",
	Severity: rule.Warning,
	Summary:  "Topology requests are annotations of a pod template.",
	Why:      "Kueue ignores them on the job itself and among labels, and places the pods with no regard to the topology that was asked for.",
	Source:   "kubernetes-sigs/kueue: pkg/controller/jobframework/tas.go",
	Kinds:    queueable,
	Check: func(p *rule.Pass) {
		if !isWaiting(p) || analysis.IsChild(p.Workload) {
			return
		}
		keys := writtenKeys(p.Workload)
		if slices.ContainsFunc(keys, func(key writtenKey) bool {
			return key.role != nil && !key.isLabel && slices.Contains(topologyRequests, key.name)
		}) {
			return
		}
		if i := slices.IndexFunc(keys, func(key writtenKey) bool { return slices.Contains(topologyRequests, key.name) }); i >= 0 {
			p.Reportf(keys[i].path, "Kueue ignores %s here", keys[i].name).AtKey().
				Helpf("move it to metadata.annotations of the pod template")
		}
	},
}
