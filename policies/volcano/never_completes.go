package volcano

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// NeverCompletes needs to see both the launcher and the servers.
var NeverCompletes = rule.Rule{
	ID:       "volcano-never-completes",
	Severity: rule.Warning,
	Summary:  "A job whose workers only run sshd ends when its launcher does.",
	Why: "Volcano completes a job when all its pods have ended, and sshd never does, so the workers hold their nodes for ever. " +
		"The rule keeps quiet if the launcher itself stays up, as a server does.",
	Source: runningSource,
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if len(w.Roles) < 2 || endsOnCompletion(w.Volcano.Policies) {
			return
		}
		launcher := slices.IndexFunc(w.Roles, launchesAndEnds)
		if launcher < 0 || endedByOtherTasks(w) {
			return
		}
		if server := slices.IndexFunc(w.Roles, runsForEver); server >= 0 {
			p.Reportf(w.Roles[launcher].Path.Field("name"), "task %q keeps running after %q has finished, so the job never completes", w.Roles[server].Name, w.Roles[launcher].Name).
				Helpf(`give this task "policies: [{event: TaskCompleted, action: CompleteJob}]"`)
		}
	},
}

func launchesAndEnds(role *workload.Role) bool {
	if role.Replicas <= 0 || role.RestartPolicy == corev1.RestartPolicyAlways || runsForEver(role) {
		return false
	}
	if v := role.Workload.Volcano; v.HasPlugin("mpi") && role.Name == analysis.PluginArgsOf(v, "mpi").Flag("master").Value {
		return true
	}
	return slices.ContainsFunc(role.Containers, func(c *workload.Container) bool { return len(analysis.MPIRuns(c)) > 0 || shell.Of(c).Runs("deepspeed") })
}

// runsForEver reports whether the role has pods, and a container in them that is sure not to end.
func runsForEver(role *workload.Role) bool {
	return role.Replicas > 0 && slices.ContainsFunc(role.Containers, func(c *workload.Container) bool {
		return analysis.SSHDOf(c).Foreground || shell.Of(c).Idles()
	})
}
