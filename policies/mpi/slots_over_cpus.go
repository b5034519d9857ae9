package mpi

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// SlotsOverCPUs is a note, since ranks that wait on a GPU need little CPU.
var SlotsOverCPUs = rule.Rule{
	ID:       "mpi-slots-over-cpus",
	Severity: rule.Note,
	Summary:  "A worker's CPU limit gives each of its slots a CPU.",
	Why:      "Ranks spin while they wait for each other. Several that share one CPU's quota are throttled, and the job crawls.",
	Source:   "open-mpi/ompi: docs/launching-apps/scheduling.rst",
	Kinds:    mpiJobs,
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		_, worker, ok := pair(job)
		if !ok {
			return
		}
		// Value rounds up, so a small test job with one slot and half a CPU passes.
		limit, slots := worker.Resources.Limits[corev1.ResourceCPU], int64(*job.Spec.SlotsPerWorker)
		if limit.Sign() > 0 && slots > limit.Value() {
			p.Reportf(slotsPath, "each worker has %d slots, but a CPU limit of %s", slots, limit.String()).
				Helpf("raise the worker's CPU limit to %d, or lower slotsPerWorker", slots)
		}
	},
}
