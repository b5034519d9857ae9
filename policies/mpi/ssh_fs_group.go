package mpi

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// SSHFSGroup looks at the launcher alone: sshd does not mind a group reading authorized_keys.
var SSHFSGroup = rule.Rule{
	ID:       "mpi-ssh-fs-group",
	Severity: rule.Warning,
	Summary:  "A launcher that runs as root has no fsGroup.",
	Why: "The kubelet makes every file of the volume readable by that group, and ssh refuses the key as too open. " +
		"The rule passes over a launcher that is declared not to be root, or whose script handles the keys.",
	Source: "kubernetes/kubernetes: pkg/volume/volume_linux.go; openssh/openssh-portable: authfile.c",
	Kinds:  mpiJobs,
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		launcher, _, ok := pair(job)
		if !ok || fsGroup(job.Launcher) == nil || job.Spec.SSHAuthMountPath != rootKeyFolder ||
			analysis.UserOf(launcher).NonRoot || avoidsSSH(launcher) || handlesKeys(job.Launcher) {
			return
		}
		p.Reportf(job.Launcher.SpecPath.Field("securityContext", "fsGroup"), "fsGroup turns the mode of %s/id_rsa to 0640, which ssh refuses", rootKeyFolder).
			Helpf("remove it from the launcher; supplementalGroups gives access to shared storage without changing any file")
	},
}

func fsGroup(role *workload.Role) *int64 {
	if role.Spec.SecurityContext == nil {
		return nil
	}
	return role.Spec.SecurityContext.FSGroup
}
