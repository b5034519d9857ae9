package jobset

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// NeverCompletes needs to see both a replicated job that ends and one that does not.
var NeverCompletes = rule.Rule{
	ID:       "jobset-never-completes",
	Severity: rule.Warning,
	Summary:  "A JobSet with jobs that only serve ends when its work does.",
	Why:      "By default a JobSet completes when all its Jobs have. One that runs sshd, or idles, never does, and holds its nodes for ever.",
	Source:   "kubernetes-sigs/jobset: pkg/controllers/success_policy.go",
	Kinds:    jobSets,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if policy := w.JobSet.SuccessPolicy; len(w.Roles) < 2 || policy.Operator == "Any" || len(policy.TargetReplicatedJobs) > 0 {
			return
		}
		// A job that others wait for only prepares the work.
		worker := slices.IndexFunc(w.Roles, func(role *workload.Role) bool { return role.Replicas > 0 && !analysis.RunsForEver(role) })
		server := slices.IndexFunc(w.Roles, analysis.RunsForEver)
		if worker < 0 || server < 0 || len(w.JobSet.ReplicatedJobs[server].DependsOn) > 0 {
			return
		}
		p.Reportf(w.Roles[server].Path.Field("name"), "%q keeps running after %q has finished, so the JobSet never completes", w.Roles[server].Name, w.Roles[worker].Name).
			Helpf(`add "successPolicy: {operator: All, targetReplicatedJobs: [%s]}"`, w.Roles[worker].Name)
	},
}
