package mpi

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// hostfile is the list of hosts that the operator writes.
type hostfile struct {
	workers, slotsEach int64
	withLauncher       bool
}

func hostfileOf(job *workload.MPI) hostfile {
	return hostfile{job.Worker.Replicas, int64(*job.Spec.SlotsPerWorker), ptr.Deref(job.Spec.RunLauncherAsWorker, false)}
}

func (h hostfile) hosts() int64 {
	if h.withLauncher {
		return h.workers + 1
	}
	return h.workers
}

func (h hostfile) slots() int64 { return h.hosts() * h.slotsEach }

// String is a clause: "2 workers with 2 slots each give 4".
func (h hostfile) String() string {
	switch {
	case h.withLauncher:
		return fmt.Sprintf("the launcher and %s with %s each give %d", counted(h.workers, "worker"), counted(h.slotsEach, "slot"), h.slots())
	case h.workers == 1:
		return "the one worker has " + counted(h.slotsEach, "slot")
	}
	return fmt.Sprintf("%d workers with %s each give %d", h.workers, counted(h.slotsEach, "slot"), h.slots())
}

func counted(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// usesOperatorHostfile reports whether an mpirun is seen to take its hosts from the operator, and no others.
func usesOperatorHostfile(launcher *workload.Container, run *analysis.MPIRun) bool {
	if run.Partial || len(run.Hosts) > 0 || slices.ContainsFunc(run.Hostfiles, func(file shell.Word) bool { return file.Text != analysis.OperatorHostfile }) {
		return false
	}
	if run.IsHorovod() {
		return len(run.Hostfiles) > 0
	}
	return !anySetting(launcher, run, func(name string, value shell.Word) bool {
		return (strings.Contains(name, "hostfile") || strings.Contains(name, "host_file")) && value.Text != analysis.OperatorHostfile
	})
}

// anySetting tests each MCA parameter and variable that reaches an mpirun, with its name in lower case.
func anySetting(launcher *workload.Container, run *analysis.MPIRun, test func(name string, value shell.Word) bool) bool {
	for _, variable := range launcher.Env {
		known := variable.ValueFrom == nil && !strings.Contains(variable.Value, "$(")
		if isMPIVariable(variable.Name) && test(strings.ToLower(variable.Name), shell.Word{Text: variable.Value, Known: known}) {
			return true
		}
	}
	holds := func(a shell.Assignment) bool { return test(strings.ToLower(a.Name), a.Value) }
	return slices.ContainsFunc(run.MCA, holds) ||
		slices.ContainsFunc(shell.Of(launcher).Assignments, func(a shell.Assignment) bool { return isMPIVariable(a.Name) && holds(a) })
}

func isMPIVariable(name string) bool {
	return strings.Contains(name, "_MCA_") || strings.HasPrefix(name, "I_MPI_") || strings.HasPrefix(name, "HYDRA_")
}

func mayOversubscribe(launcher *workload.Container, run *analysis.MPIRun) bool {
	return run.Oversubscribes || anySetting(launcher, run, func(name string, value shell.Word) bool {
		switch {
		case strings.HasSuffix(name, "_no_oversubscribe"):
			return false
		case strings.Contains(name, "oversubscribe"):
			return !slices.Contains([]string{"0", "false", "no"}, strings.ToLower(value.Text))
		}
		return strings.HasSuffix(name, "mapping_policy") && (!value.Known || analysis.MapsOversubscribed(value.Text)) ||
			strings.Contains(name, "param_file") || strings.HasSuffix(name, "set_slots_override")
	})
}

// mayPlaceRanks is false where ranks fill each host's slots in turn.
func mayPlaceRanks(launcher *workload.Container, run *analysis.MPIRun) bool {
	return run.Placed || anySetting(launcher, run, func(name string, _ shell.Word) bool {
		return strings.HasSuffix(name, "mapping_policy") || strings.HasSuffix(name, "perhost")
	})
}

func hasOwnAgent(launcher *workload.Container, run *analysis.MPIRun) bool {
	return run.OwnAgent || anySetting(launcher, run, func(name string, value shell.Word) bool {
		return value.Text != "ssh" && value.Text != "rsh" && slices.ContainsFunc([]string{"sh_agent", "plm", "bootstrap", "bootstrap_exec", "launcher", "launcher_exec"},
			func(ending string) bool { return strings.HasSuffix(name, ending) })
	})
}

// needsSSH reports whether the launcher is sure to log in to a worker.
func needsSSH(job *workload.MPI) bool {
	launcher, _, ok := pair(job)
	if !ok || len(launcher.EnvFrom) > 0 || shell.Of(launcher).Entrypoint {
		return false
	}
	return slices.ContainsFunc(analysis.MPIRuns(launcher), func(run *analysis.MPIRun) bool {
		return !run.Conditional && usesOperatorHostfile(launcher, run) && !hasOwnAgent(launcher, run) && foreignWord(job, run) == nil
	})
}

// avoidsSSH reports whether the launcher is seen to reach its workers some other way, as with kubectl exec.
func avoidsSSH(launcher *workload.Container) bool {
	return hasOwnAgent(launcher, &analysis.MPIRun{}) ||
		slices.ContainsFunc(analysis.MPIRuns(launcher), func(run *analysis.MPIRun) bool { return hasOwnAgent(launcher, run) })
}
