package mpi

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// FirstContainer rests on the operator setting up only containers[0].
var FirstContainer = rule.Rule{
	ID:       "mpi-first-container",
	Severity: rule.Warning,
	Summary:  "mpirun is in the launcher's first container.",
	Why: "Only that container gets the hostfile, the ssh key and the variables that lead mpirun to them. In another, every rank starts in the launcher's pod. " +
		"The rule passes over a container that mounts the operator's volumes itself.",
	Source: operatorSource,
	Kinds:  mpiJobs,
	Check: func(p *rule.Pass) {
		first, _, ok := pair(p.Workload.MPI)
		if !ok || len(analysis.MPIRuns(first)) > 0 {
			return
		}
		isOperators := func(mount corev1.VolumeMount) bool { return mount.Name == "mpi-job-config" || mount.Name == "ssh-auth" }
		for _, c := range first.Role.Containers[1:] {
			if len(analysis.MPIRuns(c)) > 0 && !slices.ContainsFunc(c.VolumeMounts, isOperators) {
				p.Reportf(c.Path.Field("name"), "container %q runs mpirun, but the hostfile and key go to %q", c.Name, first.Name).Helpf("list it first")
				return
			}
		}
	},
}
