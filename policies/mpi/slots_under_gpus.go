package mpi

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// SlotsUnderGPUs is a note, since one rank may drive several GPUs.
var SlotsUnderGPUs = rule.Rule{
	ID:       "mpi-slots-under-gpus",
	Severity: rule.Note,
	Summary:  "A worker has a slot for each of its GPUs.",
	Why:      "Most programs use one GPU in each rank, so the others stay idle. The rule passes over an mpirun that sets its own hosts or may oversubscribe.",
	Source:   operatorSource,
	Kinds:    mpiJobs,
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		launcher, worker, ok := pair(job)
		if !ok {
			return
		}
		gpus, slots := analysis.ContainerDevices(worker, analysis.IsGPU), int64(*job.Spec.SlotsPerWorker)
		if slots < 1 || slots >= gpus || slices.ContainsFunc(analysis.MPIRuns(launcher), func(run *analysis.MPIRun) bool {
			return !usesOperatorHostfile(launcher, run) || mayOversubscribe(launcher, run) || run.Ranks > hostfileOf(job).slots()
		}) {
			return
		}
		p.Reportf(slotsPath, "each worker has %d GPUs, but %s", gpus, counted(slots, "slot")).
			Helpf("set slotsPerWorker to %d, unless one rank drives several GPUs", gpus)
	},
}
