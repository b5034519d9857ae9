package mpi

import (
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const rootKeyFolder = "/root/.ssh"

// SSHPathUser rests on the key's mode: 0600 at /root/.ssh, written exactly so, and 0644 anywhere else.
var SSHPathUser = rule.Rule{
	ID:       "mpi-ssh-path-user",
	Severity: rule.Warning,
	Summary:  "sshAuthMountPath is the .ssh folder of the user that the pods run as.",
	Why: "At /root/.ssh only root can read the key. Anywhere else all can, and ssh refuses such a key from root, who owns it. " +
		"The rule says nothing where the image picks the user, or where a script handles the keys.",
	Source: operatorSource + "; openssh/openssh-portable: authfile.c",
	Kinds:  mpiJobs,
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		launcher, worker, ok := pair(job)
		if !ok || avoidsSSH(launcher) {
			return
		}
		folder, at := job.Spec.SSHAuthMountPath, workload.SpecPath.Field("sshAuthMountPath")
		if folder != rootKeyFolder {
			user := analysis.UserOf(launcher)
			if (user.Root || !user.NonRoot && path.Clean(folder) == rootKeyFolder) && !handlesKeys(job.Launcher) {
				p.Reportf(at, "at %q the key is readable by all, so ssh will not use it for root", folder).
					Helpf("remove sshAuthMountPath, or run the launcher as the user whose folder it is")
			}
			return
		}
		for _, c := range []*workload.Container{launcher, worker} {
			if user := analysis.UserOf(c); user.NonRoot && fsGroup(c.Role) == nil && !handlesKeys(c.Role) {
				if job.Written.SSHAuthMountPath == "" {
					at = user.Path
				}
				p.Reportf(at, "the %s is not root, so it cannot read the keys in %s", strings.ToLower(c.Role.Name), folder).
					Helpf("set spec.sshAuthMountPath to the .ssh folder in that user's home")
				return
			}
		}
	},
}

// handlesKeys reports whether a pod's commands copy the operator's key, or name one of their own.
func handlesKeys(role *workload.Role) bool {
	folder := path.Clean(role.Workload.MPI.Spec.SSHAuthMountPath)
	mentions := func(text string) bool {
		return strings.Contains(text, "id_rsa") || strings.Contains(text, "IdentityFile") || strings.Contains(text, folder) && !strings.Contains(text, "sshd_config")
	}
	for _, c := range role.All {
		for word := range shell.Of(c).Words {
			if mentions(word.Text) {
				return true
			}
		}
		if slices.ContainsFunc(c.Env, func(variable corev1.EnvVar) bool { return mentions(variable.Value) }) {
			return true
		}
	}
	return false
}
