package jobset

import (
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Reference checks each field that names a replicated job.
var Reference = rule.Rule{
	ID:       "jobset-reference",
	Severity: rule.Error,
	Summary:  "Policies and the coordinator name replicated jobs that exist, and dependsOn names earlier ones.",
	Why:      "JobSet's webhook refuses the job.",
	Source:   webhookSource,
	Kinds:    jobSets,
	Check: func(p *rule.Pass) {
		spec, seen := p.Workload.JobSet, make(map[string]bool)
		check := func(name string, at manifest.Path, which string) {
			if name != "" && !seen[name] {
				p.Reportf(at, "there is no %s %.63q", which, name).Helpf("name an entry of replicatedJobs, and list a job before those that wait for it")
			}
		}
		for i, role := range p.Workload.Roles {
			seen[role.Name] = true
			for j, needed := range spec.ReplicatedJobs[i].DependsOn {
				check(needed.Name, role.Path.Field("dependsOn").Index(j).Field("name"), "earlier replicated job")
			}
		}
		checkTargets := func(names []string, policy manifest.Path) {
			for i, name := range names {
				check(name, policy.Field("targetReplicatedJobs").Index(i), "replicated job")
			}
		}
		checkTargets(spec.SuccessPolicy.TargetReplicatedJobs, workload.SpecPath.Field("successPolicy"))
		for i, failure := range spec.FailurePolicy.Rules {
			checkTargets(failure.TargetReplicatedJobs, workload.SpecPath.Field("failurePolicy", "rules").Index(i))
		}
		check(spec.Coordinator.ReplicatedJob, workload.SpecPath.Field("coordinator", "replicatedJob"), "replicated job")
	},
}
