package mutators

import (
	mpi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// MPICleanPods is not injected by default, since the workers' logs go when their pods do.
var MPICleanPods = rule.Rule{
	ID:       "mpi-workers-linger",
	Family:   "mpi",
	Severity: rule.Warning,
	Summary:  "An MPIJob's workers are removed when the job ends.",
	Why: "cleanPodPolicy defaults to None, whatever the field's own description says. The workers run sshd, so they keep their CPUs and devices until the MPIJob is deleted. " +
		"A None that is written out is taken to be meant, unless the workers hold GPUs or NPUs.",
	Source:    "kubeflow/mpi-operator: pkg/apis/kubeflow/v2beta1/default.go",
	Kinds:     []workload.Kind{workload.MPIJob},
	Injection: rule.InjectedIfEnabled,
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		if job.Worker == nil || job.Worker.Replicas < 1 || *job.Spec.RunPolicy.CleanPodPolicy != mpi.CleanPodPolicyNone {
			return
		}
		path := workload.SpecPath.Field("runPolicy", "cleanPodPolicy")
		if job.Written.RunPolicy.CleanPodPolicy != nil {
			if held := analysis.PodDevices(job.Worker, analysis.IsGPU) + analysis.PodDevices(job.Worker, analysis.IsNPU); held > 0 {
				p.Reportf(path, "with cleanPodPolicy None, each worker keeps its accelerators (%d) after the job ends", held).
					Helpf("set it to Running, unless you keep the workers for debugging")
			}
			return
		}
		p.Reportf(path, "cleanPodPolicy defaults to None, so the workers keep running after the job ends").
			Helpf("set spec.runPolicy.cleanPodPolicy to Running").
			WithFix(manifest.Set(path, string(mpi.CleanPodPolicyRunning)))
	},
}
