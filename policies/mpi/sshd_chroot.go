package mpi

import (
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// SSHDChroot covers Volcano Jobs too, whose MPI tasks run the same server.
var SSHDChroot = rule.Rule{
	ID:       "mpi-sshd-without-chroot",
	Severity: rule.Error,
	Summary:  "A container that runs sshd as root keeps the capabilities SYS_CHROOT, SETUID and SETGID.",
	Why: "For each connection, sshd confines a child to an empty folder under another user. If it cannot, it resets the connection. " +
		"It is an error if the manifest declares root and an MPIJob's launcher runs mpirun over ssh, and otherwise a warning.",
	Source: "openssh/openssh-portable: sshd.c",
	Kinds:  []workload.Kind{workload.MPIJob, workload.VolcanoJob},
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		for _, role := range p.Workload.Roles {
			c := analysis.SSHServer(role)
			if c == nil || job != nil && role != job.Worker {
				continue
			}
			missing, user := droppedOf(c.SecurityContext, "SYS_CHROOT", "SETUID", "SETGID"), analysis.UserOf(c)
			if len(missing) == 0 || user.NonRoot || analysis.SSHDOf(c).Dropbear {
				continue
			}
			list := strings.Join(missing, ", ")
			finding := p.Reportf(c.Path.Field("securityContext", "capabilities", "drop"), "sshd as root resets every connection without %s", list).AtKey().
				Helpf("add %s to capabilities.add, or run sshd as another user", list)
			if job == nil || !user.Root || !needsSSH(job) || startsAsAnotherUser(c) {
				finding.As(rule.Warning)
			}
		}
	},
}

func droppedOf(security *corev1.SecurityContext, needed ...string) []string {
	if security == nil || security.Capabilities == nil || ptr.Deref(security.Privileged, false) {
		return nil
	}
	lists := func(capabilities []corev1.Capability, name string) bool {
		return slices.ContainsFunc(capabilities, func(capability corev1.Capability) bool {
			written := strings.TrimPrefix(strings.ToUpper(string(capability)), "CAP_")
			return written == name || written == "ALL"
		})
	}
	var dropped []string
	for _, name := range needed {
		if lists(security.Capabilities.Drop, name) && !lists(security.Capabilities.Add, name) {
			dropped = append(dropped, name)
		}
	}
	return dropped
}

// startsAsAnotherUser is true unless sshd is the command itself: su, gosu or an entrypoint may come first.
func startsAsAnotherUser(c *workload.Container) bool {
	return !analysis.RunsDefaultSSHD(c) && (len(c.Command) == 0 || path.Base(c.Command[0]) != "sshd")
}
