package mpi

import (
	"slices"
	"strings"

	mpiapi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RanksExceedSlots compares mpirun's rank count with the hostfile that the operator writes.
var RanksExceedSlots = rule.Rule{
	ID:       "mpi-np-exceeds-slots",
	Severity: rule.Error,
	Summary:  "mpirun asks for no more ranks than the workers have slots.",
	Why: "Open MPI refuses to start; Intel MPI and MPICH double ranks up, which gets a warning. So does an mpirun in a script, which may be set up in ways that the rule cannot see. " +
		"The rule passes over a computed count, an mpirun with hosts of its own, and one that is allowed to oversubscribe.",
	Source: "open-mpi/ompi: docs/man-openmpi/man1/mpirun.1.rst; " + operatorSource,
	Kinds:  mpiJobs,
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		launcher, _, ok := pair(job)
		if !ok || *job.Spec.SlotsPerWorker < 1 {
			return
		}
		hosts, openMPI := hostfileOf(job), job.Spec.MPIImplementation == mpiapi.MPIImplementationOpenMPI
		for _, run := range analysis.MPIRuns(launcher) {
			ranks, at := run.Ranks, run.RanksPath
			if at == manifest.Root {
				ranks, at = run.PerHost*hosts.hosts(), run.PerHostPath
			}
			if ranks <= hosts.slots() || !usesOperatorHostfile(launcher, run) || mayOversubscribe(launcher, run) ||
				foreignWord(job, run) != nil || !openMPI && run.Placed {
				continue
			}
			finding := p.Reportf(at, "%s asks for %d ranks, but %s", run.Program(), ranks, hosts).By(float64(ranks-hosts.slots())).AtWord(run.Program()).
				Helpf("lower -np to %d, or raise Worker.replicas or slotsPerWorker", hosts.slots())
			if run.Ranks == 0 {
				finding.Helpf("ask for %d on each host, or raise slotsPerWorker to %d", hosts.slotsEach, run.PerHost)
			}
			if !openMPI || run.HydraWord != nil || run.InScript || mayHaveHiddenSettings(launcher) {
				finding.As(rule.Warning)
			}
			return
		}
	},
}

// mayHaveHiddenSettings is true of an entrypoint, envFrom, and a mounted file of MCA parameters.
func mayHaveHiddenSettings(launcher *workload.Container) bool {
	return shell.Of(launcher).Entrypoint || len(launcher.EnvFrom) > 0 || slices.ContainsFunc(launcher.VolumeMounts, func(mount corev1.VolumeMount) bool {
		return strings.Contains(mount.MountPath, "openmpi") || strings.Contains(mount.MountPath, "mca-params")
	})
}
