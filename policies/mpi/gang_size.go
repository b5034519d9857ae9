package mpi

import (
	mpiapi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// GangSize needs a setting, since a manifest does not show the operator's flags.
var GangSize = rule.Rule{
	ID:       "mpi-gang-size",
	Severity: rule.Error,
	Summary:  "Under gang scheduling, an MPIJob's gang is no larger than the pods that exist before it starts.",
	Why: "The gang is the workers and the launcher unless minAvailable says otherwise. With WaitForWorkersReady the launcher waits for the workers, which wait for the launcher. " +
		"The rule speaks only if the mpi.gangScheduling setting is on.",
	Source: "kubeflow/mpi-operator: pkg/controller/podgroup.go",
	Kinds:  mpiJobs,
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		if !p.Settings.MPI.GangScheduling || mainContainer(job.Launcher) == nil || len(strayKeys(job)) > 0 {
			return
		}
		var workers int64
		if job.Worker != nil {
			workers = max(job.Worker.Replicas, 0)
		}
		gang, at := workers+1, launcherPolicyPath
		if policy := job.Spec.RunPolicy.SchedulingPolicy; policy != nil && policy.MinAvailable != nil {
			gang, at = int64(*policy.MinAvailable), workload.SpecPath.Field("runPolicy", "schedulingPolicy", "minAvailable")
		}
		switch waits := workers > 0 && job.Spec.LauncherCreationPolicy != mpiapi.LauncherCreationPolicyAtStartup; {
		case waits && gang > workers:
			p.Reportf(at, "the gang needs %d pods, but the launcher is not made until the %s can start", gang, counted(workers, "worker")).By(float64(gang-workers)).
				Helpf("set runPolicy.schedulingPolicy.minAvailable to %d, or launcherCreationPolicy to AtStartup", workers)
		case gang > workers+1:
			p.Reportf(at, "the gang needs %d pods, but the job has only %d", gang, workers+1).By(float64(gang-workers-1)).
				Helpf("lower minAvailable to %d, or remove it", workers+1)
		}
	},
}
