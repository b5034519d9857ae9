package mpi

import (
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// ReservedVolume rests on the operator appending its volumes without looking at the template's.
var ReservedVolume = rule.Rule{
	ID:       "mpi-reserved-volume",
	Severity: rule.Error,
	Summary:  "A template leaves the volumes ssh-auth and mpi-job-config, and their mounts in the first container, to the operator.",
	Why: "The operator adds them again, and the API server refuses the pod for the duplicate. " +
		"Init containers and sidecars may mount both by name. Only the launcher gets mpi-job-config.",
	Source: operatorSource,
	Kinds:  mpiJobs,
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		for _, role := range p.Workload.Roles {
			checkReserved(p, role, "ssh-auth", job.Spec.SSHAuthMountPath)
			if role == job.Launcher {
				checkReserved(p, role, "mpi-job-config", path.Dir(analysis.OperatorHostfile))
			}
		}
	},
}

func checkReserved(p *rule.Pass, role *workload.Role, volume, folder string) {
	if declared, at := role.Volume(volume); declared != nil {
		p.Reportf(at.Field("name"), "the MPI Operator adds its own volume %q, so the %s's pod will be refused", volume, strings.ToLower(role.Name)).
			Helpf("remove this volume, or rename it and mount it elsewhere than %s", folder)
		return
	}
	c := mainContainer(role)
	if c == nil {
		return
	}
	// The API server compares mount paths as they are written.
	if i := slices.IndexFunc(c.VolumeMounts, func(mount corev1.VolumeMount) bool { return mount.MountPath == folder }); i >= 0 {
		p.Reportf(c.Path.Field("volumeMounts").Index(i).Field("mountPath"), "the MPI Operator mounts %q at %s too, so the %s's pod will be refused", volume, folder, strings.ToLower(role.Name)).
			Helpf("remove this mount, or give it another path")
	}
}
