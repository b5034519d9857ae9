package mpi

import (
	"path"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// NonRootSSHD is a warning, since an image may have been built with host keys that its user can read.
var NonRootSSHD = rule.Rule{
	ID:       "mpi-non-root-default-sshd",
	Severity: rule.Warning,
	Summary:  "A worker that is not root gives sshd a config or a host key of its own.",
	Why:      "The host keys in /etc/ssh are for root alone, so sshd finds none and exits. The rule speaks only if the manifest declares the user.",
	Source:   "kubeflow/mpi-operator: build/base/Dockerfile, pkg/controller/mpi_job_controller.go",
	Kinds:    mpiJobs,
	Check: func(p *rule.Pass) {
		_, worker, ok := pair(p.Workload.MPI)
		if !ok {
			return
		}
		if user := analysis.UserOf(worker); user.NonRoot && runsStockSSHD(worker) {
			p.Reportf(user.Path, "the worker is not root, so sshd cannot read the host keys in /etc/ssh and will exit").
				Helpf("set its command to /usr/sbin/sshd -De -f FILE, where that config names a HostKey that the user can read")
		}
	},
}

func runsStockSSHD(c *workload.Container) bool {
	if analysis.RunsDefaultSSHD(c) {
		return !analysis.MountsWithin(c, "/etc/ssh")
	}
	server := analysis.SSHDOf(c)
	return len(c.Command) > 0 && path.Base(c.Command[0]) == "sshd" && !server.OwnConfig && !server.OwnHostKeys
}
