package volcano

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Tasks counts the names that Volcano gives to unnamed tasks.
var Tasks = rule.Rule{
	ID:       "volcano-tasks",
	Severity: rule.Error,
	Summary:  "A job has at least one task, and no two tasks share a name.",
	Why:      "Volcano's webhook refuses the job. Without that webhook, tasks of one name compete for the same pod names.",
	Source:   admissionSource,
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		roles := p.Workload.Roles
		if len(roles) == 0 {
			p.Reportf(workload.SpecPath.Field("tasks"), "the job has no tasks").Helpf("list them under spec.tasks")
		}
		seen := make(map[string]bool)
		for _, role := range roles {
			if seen[role.Name] {
				p.Reportf(role.Path.Field("name"), "there is already a task named %q", role.Name).Helpf("rename one of them")
			}
			seen[role.Name] = true
		}
	},
}
