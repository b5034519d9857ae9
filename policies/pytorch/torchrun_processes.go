package pytorch

import (
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// TorchrunProcesses also reads the fields from which an operator tells torchrun the count.
var TorchrunProcesses = rule.Rule{
	ID:       "torchrun-nproc",
	Severity: rule.Warning,
	Summary:  "torchrun starts no more processes in a pod than it has accelerators.",
	Why: "Each process takes the device of its local rank, so those beyond the last device fail, and NCCL refuses two ranks on one GPU. " +
		"The rule passes over a container with no accelerator, and a privileged one, which sees all the node's.",
	Source: torchrunSource,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if train := w.Train; train != nil {
			gpus := train.Trainer.ResourcesPerNode.Limits["nvidia.com/gpu"]
			checkProcesses(p, workload.SpecPath.Field("trainer", "numProcPerNode"), int64(train.Trainer.NumProcPerNode.IntValue()), gpus.Value())
		}
		for _, run := range analysis.Torchruns(w) {
			if security := run.Container.SecurityContext; security != nil && ptr.Deref(security.Privileged, false) {
				continue
			}
			processes, at := run.Count("nproc-per-node"), run.Flags["nproc-per-node"].Path
			if at == manifest.Root && w.PyTorch != nil && !run.Partial {
				processes, _ = strconv.ParseInt(w.PyTorch.NprocPerNode, 10, 32)
				at = workload.SpecPath.Field("nprocPerNode")
			}
			if checkProcesses(p, at, processes, analysis.ContainerDevices(run.Container, isOneDevice)) {
				return
			}
		}
	},
}

func checkProcesses(p *rule.Pass, at manifest.Path, processes, devices int64) (reported bool) {
	if devices < 1 || processes <= devices {
		return false
	}
	p.Reportf(at, "torchrun starts %d processes in each pod, but the pod's limit on accelerators is %d", processes, devices).AtWord("--nproc").
		Helpf("start %d, or raise the limit to %d", devices, processes)
	return true
}

// isOneDevice leaves out the accelerators that hold several cores, each with a process of its own.
func isOneDevice(name corev1.ResourceName) bool {
	return name == "nvidia.com/gpu" || name == "amd.com/gpu" || name == "huawei.com/Ascend910"
}
