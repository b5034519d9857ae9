package volcano

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RestartAlways gives one finding for all the tasks that share the fault.
var RestartAlways = rule.Rule{
	ID:       "volcano-restart-always",
	Severity: rule.Warning,
	Summary:  "A task that is meant to finish has restartPolicy Never or OnFailure.",
	Why: "Volcano leaves the pod's default, Always, in place. " +
		"The container is restarted each time it finishes, the pod never succeeds, and the job never completes. " +
		"The rule keeps quiet for a task that only serves or idles, and for one that the end of another task stops.",
	Source: runningSource,
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		var looping []*workload.Role
		for _, role := range w.Roles {
			if role.RestartPolicy == corev1.RestartPolicyAlways && role.Replicas > 0 && !analysis.RunsForEver(role) {
				looping = append(looping, role)
			}
		}
		if len(looping) == 0 || w.Volcano.HasPlugin("ray") || endedByOtherTasks(w) {
			return
		}
		first, cause, where := looping[0], "restartPolicy is Always", ""
		if first.Spec.RestartPolicy == "" {
			cause = "restartPolicy defaults to Always"
		}
		if len(looping) > 1 {
			where = fmt.Sprintf(" in each of the %d tasks that should finish", len(looping))
		}
		p.Reportf(first.SpecPath.Field("restartPolicy"), "%s, so task %q starts again whenever it finishes and the job never completes", cause, first.Name).
			Helpf("set restartPolicy to Never or OnFailure%s", where)
	},
}
