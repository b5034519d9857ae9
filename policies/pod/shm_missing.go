package pod

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// ShmMissing leaves an MPIJob to mpi-no-shared-memory. KubeRay adds the volume to a RayJob's pods.
var ShmMissing = rule.Rule{
	ID:       "shm-missing",
	Severity: rule.Warning,
	Summary:  "A container that trains on several GPUs mounts a volume at /dev/shm.",
	Why: "A container's own /dev/shm holds 64 MiB, too little for NCCL and for PyTorch's data loaders. The rule speaks once for a job, and only of a " +
		"PyTorchJob or a container that runs torchrun, deepspeed or accelerate. It passes over pods with hostIPC, and those that set NCCL_SHM_DISABLE.",
	Source: "NVIDIA/nccl: src/misc/shmutils.cc",
	Kinds:  []workload.Kind{workload.PyTorchJob, workload.VolcanoJob, workload.BatchJob, workload.JobSet},
	Check: func(p *rule.Pass) {
		for c := range containers(p) {
			gpus := analysis.ContainerDevices(c, analysis.IsGPU)
			if gpus < 2 || c.Init || !analysis.HasDefaultShm(c) {
				continue
			}
			trains := p.Workload.Kind == workload.PyTorchJob || shell.Of(c).Runs("torchrun", "deepspeed", "accelerate")
			if trains && !analysis.SetsVariable(c, "NCCL_SHM_DISABLE") {
				p.Reportf(c.Path.Field("volumeMounts"), "container %q trains on %d GPUs with only the default 64 MiB of /dev/shm", c.Name, gpus).AtKey().
					Helpf("mount an emptyDir with medium: Memory at /dev/shm, in every role that trains")
				return
			}
		}
	},
}
