package ascend

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// AcjobRole keeps quiet until the framework is known.
var AcjobRole = rule.Rule{
	ID:       "acjob-role",
	Severity: rule.Error,
	Summary:  "An AscendJob's roles are Worker and its framework's leader: Master, Scheduler or Chief.",
	Why:      markedFailed + " Case matters, since the operator validates the job before it applies defaults.",
	Source:   acjobSource,
	Kinds:    ascendJobs,
	Check: func(p *rule.Pass) {
		w := p.Workload
		leader := leaderOf(w)
		for _, role := range w.Roles {
			if leader == "" || role.Name == leader || role.Name == workerRole {
				continue
			}
			finding := p.Reportf(role.Path, "a %s job has no role %q", w.Labels[frameworkLabel], role.Name).AtKey().
				Helpf("use %s or %s, or correct the framework label", leader, workerRole)
			for _, meant := range []string{leader, workerRole} {
				if strings.EqualFold(role.Name, meant) && w.Role(meant) == nil {
					finding.WithFix(manifest.Move(role.Path, replicaSpecs.Field(meant)))
				}
			}
		}
	},
}
