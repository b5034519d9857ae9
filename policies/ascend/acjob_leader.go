package ascend

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// AcjobLeader leaves a leader under the wrong name to acjob-role.
var AcjobLeader = rule.Rule{
	ID:       "acjob-leader",
	Severity: rule.Error,
	Summary:  "An AscendJob has one leader pod.",
	Why:      markedFailed + " Only a MindSpore job with at most one NPU may go without.",
	Source:   acjobSource,
	Kinds:    ascendJobs,
	Check: func(p *rule.Pass) {
		w := p.Workload
		name := leaderOf(w)
		switch leader := w.Role(name); {
		case name == "":
		case leader != nil && leader.Replicas != 1:
			p.Reportf(leader.ReplicasPath, "%s has %d replicas, but must have 1", name, leader.Replicas).Helpf("set it to 1, and put the other pods under %s", workerRole)
		case leader != nil || slices.ContainsFunc(w.Roles, func(role *workload.Role) bool { return role.Name != workerRole }):
		case w.Labels[frameworkLabel] != mindSpore || npuJobOf(p).npus > 1:
			p.Reportf(replicaSpecs.Field(name), "the job has no %s", name).Helpf("add that role, with one replica")
		}
	},
}
