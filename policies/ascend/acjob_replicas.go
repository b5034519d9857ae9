package ascend

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
)

// AcjobReplicas leaves the leader to acjob-leader.
var AcjobReplicas = rule.Rule{
	ID:       "acjob-replicas",
	Severity: rule.Error,
	Summary:  "An AscendJob's Worker has a number of replicas that the operator allows.",
	Why: markedFailed + " The most is 15000 on v7.1 and v7.2, and 20000 after; with no release set, more is a warning. " +
		"No workers at all is legal, except on v6.",
	Source: acjobSource,
	Kinds:  ascendJobs,
	Check: func(p *rule.Pass) {
		worker, release := p.Workload.Role(workerRole), targetRelease(p)
		most := int64(20000)
		if release.Within(settings.AscendV71, settings.AscendV72) {
			most = 15000
		}
		switch {
		case worker == nil:
		case worker.Replicas < 0:
			p.Reportf(worker.ReplicasPath, "replicas cannot be %d", worker.Replicas).Helpf("use zero or more")
		case worker.Replicas == 0 && release == settings.AscendV6:
			p.Reportf(worker.ReplicasPath, "v6 refuses a role with no replicas").Helpf("remove the role")
		case worker.Replicas > most && release.Within(settings.AscendV71, newest):
			finding := p.Reportf(worker.ReplicasPath, "%d replicas are more than the operator's limit of %d", worker.Replicas, most).
				Helpf("lower them").By(float64(worker.Replicas - most))
			if p.Settings.Ascend.Release == "" {
				finding.As(rule.Warning)
			}
		}
	},
}
