package volcano

import (
	"cmp"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// NeverCompletes needs to see both a task that ends and one that does not.
var NeverCompletes = rule.Rule{
	ID:       "volcano-never-completes",
	Severity: rule.Warning,
	Summary:  "A job with tasks that only serve ends when its work does.",
	Why: "Volcano completes a job when all its pods have ended. Workers that run sshd, and TensorFlow's parameter servers, never do, so they hold their nodes for ever. " +
		"The rule keeps quiet if the launcher itself stays up, as in a service.",
	Source: runningSource,
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if len(w.Roles) < 2 || endsOnCompletion(w.Volcano.Policies) {
			return
		}
		worker, server := findWorkerAndServer(w)
		if worker == nil || server == nil || endedByOtherTasks(w) {
			return
		}
		p.Reportf(worker.Path.Field("name"), "task %q keeps running after %q has finished, so the job never completes", server.Name, worker.Name).
			Helpf(`give this task "policies: [{event: TaskCompleted, action: CompleteJob}]"`)
	},
}

// findWorkerAndServer returns the task whose end is the end of the work, and one that outlives it.
func findWorkerAndServer(w *workload.Workload) (worker, server *workload.Role) {
	first := func(is func(*workload.Role) bool) *workload.Role {
		if i := slices.IndexFunc(w.Roles, is); i >= 0 {
			return w.Roles[i]
		}
		return nil
	}
	if launcher := first(launches); launcher != nil {
		if !mayFinish(launcher) {
			return nil, nil
		}
		return launcher, first(analysis.RunsForEver)
	}
	if tensorflow := analysis.PluginArgsOf(w.Volcano, "tensorflow"); w.Volcano.HasPlugin("tensorflow") {
		worker, server = cmp.Or(w.Role(tensorflow.Flag("chief").Value), w.Role(tensorflow.Flag("worker").Value)), w.Role(tensorflow.Flag("ps").Value)
		if worker == nil || server == nil || !mayFinish(worker) || server.Replicas == 0 {
			return nil, nil
		}
		return worker, server
	}
	// A script may hide the launcher, but a lone pod beside ssh servers is one.
	return first(isLoneCommand), first(servesSSH)
}

func isLoneCommand(role *workload.Role) bool {
	return role.Replicas == 1 && mayFinish(role) && len(role.Containers) > 0 && len(role.Containers[0].Command) > 0
}

func servesSSH(role *workload.Role) bool {
	return role.Replicas > 0 && slices.ContainsFunc(role.Containers, func(c *workload.Container) bool { return analysis.SSHDOf(c).Foreground })
}

func launches(role *workload.Role) bool {
	if role.Name == analysis.VolcanoMPITask(role.Workload.Volcano, "master") {
		return true
	}
	return slices.ContainsFunc(role.Containers, func(c *workload.Container) bool { return len(analysis.MPIRuns(c)) > 0 || shell.Of(c).Runs("deepspeed") })
}
