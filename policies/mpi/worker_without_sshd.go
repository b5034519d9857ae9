package mpi

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// WorkerWithoutSSHD rests on the operator adding sshd only to a container with no command and no args.
var WorkerWithoutSSHD = rule.Rule{
	ID:       "mpi-worker-without-sshd",
	Severity: rule.Error,
	Summary:  "A worker's command starts an ssh server, and stays running.",
	Why: "A command replaces the sshd that the operator would run, and mpirun's connections are refused. " +
		"It is an error if the launcher runs mpirun over ssh and the worker only waits; a warning if either runs a program that might do otherwise. " +
		"The rule passes over a worker that runs a script file or its image's entrypoint. In a Volcano Job, whose ssh plugin starts no server, it is a warning.",
	Source: operatorSource,
	Kinds:  []workload.Kind{workload.MPIJob, workload.VolcanoJob},
	Check: func(p *rule.Pass) {
		if p.Workload.Volcano != nil {
			checkVolcanoWorkers(p)
			return
		}
		job := p.Workload.MPI
		launcher, worker, ok := pair(job)
		if !ok || analysis.RunsDefaultSSHD(worker) || avoidsSSH(launcher) {
			return
		}
		if server := analysis.SSHDOf(worker); server.Presence == analysis.SSHDStarted && endsOnceSSHDDetaches(worker) {
			reportDetaching(p, worker)
			return
		}
		if slices.ContainsFunc(job.Worker.All, mayServeSSH) {
			return
		}
		waits := onlyWaits(worker)
		if !waits && len(analysis.MPIRuns(launcher)) == 0 {
			return // The job may use the operator only to start pods.
		}
		finding := p.Reportf(worker.Path.Field("command"), "the worker's command starts no ssh server, so the launcher cannot reach it").AtKey().
			Helpf("remove command and args, or end the command with exec /usr/sbin/sshd -De")
		if !waits || !needsSSH(job) || job.Worker.Spec.HostNetwork {
			finding.As(rule.Warning)
		}
	},
}

// checkVolcanoWorkers speaks only if an mpirun is given hosts, and no other task could answer it.
func checkVolcanoWorkers(p *rule.Pass) {
	logsIn := func(c *workload.Container) bool {
		return slices.ContainsFunc(analysis.MPIRuns(c), func(run *analysis.MPIRun) bool {
			return len(run.Hostfiles) > 0 || len(run.Hosts) > 0 && !run.Hosts[0].Known
		}) && !avoidsSSH(c)
	}
	launches := func(role *workload.Role) bool { return slices.ContainsFunc(role.Containers, logsIn) }
	if !slices.ContainsFunc(p.Workload.Roles, launches) {
		return
	}
	var idle *workload.Container
	for _, role := range p.Workload.Roles {
		switch worker := mainContainer(role); {
		case worker == nil || launches(role):
		case analysis.SSHDOf(worker).Presence == analysis.SSHDStarted && endsOnceSSHDDetaches(worker):
			reportDetaching(p, worker)
			return
		case slices.ContainsFunc(role.All, mayServeSSH):
			return
		case idle == nil && onlyWaits(worker):
			idle = worker
		}
	}
	if idle != nil {
		p.Reportf(idle.Path.Field("command"), "task %q starts no ssh server, so mpirun cannot reach it", idle.Role.Name).AtKey().As(rule.Warning).
			Helpf("end the command with exec /usr/sbin/sshd -De")
	}
}

func reportDetaching(p *rule.Pass, worker *workload.Container) {
	p.Reportf(analysis.SSHDOf(worker).Path, "sshd goes into the background here, so the worker ends as soon as it starts").As(rule.Warning).
		Helpf("end the command with /usr/sbin/sshd -De")
}

func mayServeSSH(c *workload.Container) bool {
	outlivesStart := !c.Init || c.RestartPolicy != nil
	return outlivesStart && analysis.SSHDOf(c).Presence != analysis.SSHDAbsent
}

var harmlessPrograms = []string{"sleep", "tail", "cat", "echo", "printf", "true", ":", "wait", "trap", "set", "ulimit", "mkdir", "cd", "date", "hostname", "nvidia-smi"}

// onlyWaits is false if any program might start a server of its own, as python might.
func onlyWaits(c *workload.Container) bool {
	return !slices.ContainsFunc(shell.Of(c).Commands, func(command shell.Command) bool { return !slices.Contains(harmlessPrograms, command.Program()) })
}

func endsOnceSSHDDetaches(c *workload.Container) bool {
	script := shell.Of(c)
	if script.Entrypoint || script.Unreadable || script.Idles() || analysis.SSHDOf(c).Foreground {
		return false
	}
	last := script.Commands[len(script.Commands)-1]
	return last.Program() == "sshd" && !last.Conditional && !slices.ContainsFunc(last.Args(), func(arg shell.Word) bool {
		return !arg.Known || strings.HasPrefix(arg.Text, "-") && strings.Contains(arg.Text, "d")
	})
}
