package mpi

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// NoSharedMemory speaks only of several GPUs, since a job without a /dev/shm is otherwise common and sound.
var NoSharedMemory = rule.Rule{
	ID:       "mpi-no-shared-memory",
	Severity: rule.Warning,
	Summary:  "A worker with several GPUs mounts a volume at /dev/shm.",
	Why: "A container's own /dev/shm holds 64 MiB. NCCL and RCCL need more to pass data between the GPUs of one pod, and fail for lack of space. " +
		"The rule passes over pods with hostIPC, and jobs that set NCCL_SHM_DISABLE.",
	Source: "NVIDIA/nccl: src/misc/shmutils.cc",
	Kinds:  mpiJobs,
	Check: func(p *rule.Pass) {
		launcher, worker, ok := pair(p.Workload.MPI)
		if !ok || !analysis.HasDefaultShm(worker) {
			return
		}
		gpus := analysis.ContainerDevices(worker, analysis.IsGPU)
		if gpus < 2 || disablesSharedMemory(launcher, worker) {
			return
		}
		p.Reportf(worker.Path.Field("volumeMounts"), "the worker has %d GPUs but only the default 64 MiB of /dev/shm, too little if it uses NCCL", gpus).AtKey().
			Helpf("mount an emptyDir with medium: Memory at /dev/shm")
	},
}

func disablesSharedMemory(launcher, worker *workload.Container) bool {
	const variable = "NCCL_SHM_DISABLE"
	return analysis.SetsVariable(launcher, variable) || analysis.SetsVariable(worker, variable) ||
		slices.ContainsFunc(analysis.MPIRuns(launcher), func(run *analysis.MPIRun) bool {
			return slices.ContainsFunc(run.Exports, func(export shell.Assignment) bool { return export.Name == variable && export.Value.Text != "0" })
		})
}
