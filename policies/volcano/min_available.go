package volcano

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// MinAvailable covers the job's value and each task's.
var MinAvailable = rule.Rule{
	ID:       "volcano-min-available",
	Severity: rule.Error,
	Summary:  "minAvailable is at most the number of pods.",
	Why:      "Volcano's webhook refuses the job. Without that webhook, the gang never fills and the job stays Pending.",
	Source:   admissionSource,
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		for i, role := range w.Roles {
			if written := w.Volcano.Written.Tasks[i].MinAvailable; written != nil && int64(*written) > role.Replicas && role.Replicas >= 0 {
				p.Reportf(role.Path.Field("minAvailable"), "minAvailable is %d, but task %q has %s", *written, role.Name, pods(role.Replicas)).
					Helpf("lower it, or raise replicas").By(float64(int64(*written) - role.Replicas))
			}
		}
		if gang := int64(w.Volcano.Written.MinAvailable); gang > w.Pods() && len(w.Roles) > 0 {
			help := "lower it, or raise a task's replicas"
			if slices.ContainsFunc(w.Roles, func(role *workload.Role) bool { return role.Replicas == 0 }) {
				help += "; a task without replicas has none"
			}
			p.Reportf(minAvailablePath, "minAvailable is %d, but the job has %s", gang, pods(w.Pods())).Helpf("%s", help).By(float64(gang - w.Pods()))
		}
	},
}
