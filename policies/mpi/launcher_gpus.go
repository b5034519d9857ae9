package mpi

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// LauncherGPUs rests on the hostfile, and on the operator blanking NVIDIA_VISIBLE_DEVICES.
var LauncherGPUs = rule.Rule{
	ID:       "mpi-launcher-gpus",
	Severity: rule.Warning,
	Summary:  "A launcher holds GPUs only with runLauncherAsWorker.",
	Why:      "Otherwise no rank runs there, and the operator hides NVIDIA's GPUs from it even in a job with no workers. They stay reserved and idle.",
	Source:   operatorSource,
	Kinds:    mpiJobs,
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		launcher := mainContainer(job.Launcher)
		if launcher == nil || ptr.Deref(job.Spec.RunLauncherAsWorker, false) {
			return
		}
		var unusable corev1.ResourceName
		for name, limit := range launcher.Resources.Limits {
			if analysis.IsGPU(name) && limit.Sign() > 0 && (job.Worker != nil || strings.HasPrefix(string(name), "nvidia.com/")) {
				unusable = max(unusable, name)
			}
		}
		if unusable != "" {
			p.Reportf(launcher.ResourcePath(unusable), "the launcher holds %s that it cannot use", unusable).
				Helpf("remove it, or set spec.runLauncherAsWorker to true")
		}
	},
}
