package mpi

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// IdleWorkers is the other side of RanksExceedSlots.
var IdleWorkers = rule.Rule{
	ID:       "mpi-np-idle-workers",
	Severity: rule.Warning,
	Summary:  "mpirun starts enough ranks to reach every worker.",
	Why: "Ranks fill one worker's slots before the next, so the last workers hold their resources and do nothing. " +
		"Where an option such as --map-by node spreads the ranks, the rule speaks only if there are fewer ranks than hosts.",
	Source: "open-mpi/ompi: docs/man-openmpi/man1/mpirun.1.rst",
	Kinds:  mpiJobs,
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		launcher, _, ok := pair(job)
		if !ok || *job.Spec.SlotsPerWorker < 1 {
			return
		}
		hosts := hostfileOf(job)
		var widest *analysis.MPIRun
		var reached int64
		for _, run := range analysis.MPIRuns(launcher) {
			if run.Ranks == 0 || !usesOperatorHostfile(launcher, run) || foreignWord(job, run) != nil {
				return
			}
			used := run.Ranks
			if !mayPlaceRanks(launcher, run) {
				used = (run.Ranks + hosts.slotsEach - 1) / hosts.slotsEach
			}
			if used > reached {
				widest, reached = run, used
			}
		}
		if widest != nil && reached < hosts.hosts() && !runsOtherScripts(launcher) {
			p.Reportf(widest.RanksPath, "%s asks for %s, which leaves %s idle: %s", widest.Program(), counted(widest.Ranks, "rank"), counted(hosts.hosts()-reached, "worker"), hosts).
				AtWord(widest.Program()).Helpf("raise -np to %d, or lower Worker.replicas or slotsPerWorker", hosts.slots())
		}
	},
}

// runsOtherScripts reports whether the mpirun in view may be only a warm-up for one that is not.
func runsOtherScripts(launcher *workload.Container) bool {
	script := shell.Of(launcher)
	return len(script.Commands) > 1 && script.Opaque()
}
