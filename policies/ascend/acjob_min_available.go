package ascend

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// AcjobMinAvailable has a counterpart for Volcano Jobs in the volcano family.
var AcjobMinAvailable = rule.Rule{
	ID:       "acjob-min-available",
	Severity: rule.Error,
	Summary:  "An AscendJob's minAvailable equals its number of pods.",
	Why: "With more, the gang never fills and the job stays Pending. With fewer, which is a warning, some pods can start and hold their NPUs " +
		"while they wait for the rest. Left out, it is the number of pods.",
	Source: "Ascend/mind-cluster: component/ascend-for-volcano/plugin/job.go",
	Kinds:  ascendJobs,
	Check: func(p *rule.Pass) {
		w := p.Workload
		policy := w.Ascend.RunPolicy.SchedulingPolicy
		if policy == nil || policy.MinAvailable == nil || !npuJobOf(p).onVolcano {
			return
		}
		// While the roles are wrong, so is their sum.
		if leader := w.Role(leaderOf(w)); leader != nil && leader.Replicas != 1 || leader == nil && w.Labels[frameworkLabel] != mindSpore {
			return
		}
		at, gang, pods := schedulingPolicy.Field("minAvailable"), int64(*policy.MinAvailable), w.Pods()
		switch {
		case gang > pods:
			p.Reportf(at, "minAvailable is %d, but the replicas add up to %d", gang, pods).Helpf("set it to %d, or leave it out", pods).By(float64(gang - pods))
		case gang < pods:
			p.Reportf(at, "minAvailable is %d, so part of the job's %d pods can start and hold NPUs", gang, pods).Helpf("set it to %d, or leave it out", pods).As(rule.Warning)
		}
	},
}
