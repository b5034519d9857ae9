package jobset

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Completions rests on a Job getting a default for completions only if parallelism is left out too.
var Completions = rule.Rule{
	ID:       "jobset-completions",
	Severity: rule.Error,
	Summary:  "A replicated job that sets parallelism sets completions too.",
	Why:      "JobSet makes its Jobs Indexed, and the API server refuses an Indexed Job without completions. The JobSet is accepted, and never gets that Job.",
	Source:   webhookSource + "; kubernetes/kubernetes: pkg/apis/batch/validation/validation.go",
	Kinds:    jobSets,
	Check: func(p *rule.Pass) {
		for i, role := range p.Workload.Roles {
			job := &p.Workload.JobSet.ReplicatedJobs[i].Template.Spec
			if role.Replicas > 0 && job.Completions == nil && job.Parallelism != nil && isIndexed(job) {
				p.Reportf(role.Path.Field("template", "spec", "parallelism"), "%q is Indexed but has no completions, so its Job will be refused", role.Name).
					Helpf("add completions: %d", *job.Parallelism)
			}
		}
	},
}
