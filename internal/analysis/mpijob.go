package analysis

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// OperatorHostfile is where the MPI Operator gives a launcher the list of its workers.
const OperatorHostfile = "/etc/mpi/hostfile"

// HostfileVariables are those from which Open MPI, Intel MPI and MPICH take a list of hosts.
var HostfileVariables = []string{"OMPI_MCA_orte_default_hostfile", "PRTE_MCA_prte_default_hostfile", "I_MPI_HYDRA_HOST_FILE", "HYDRA_HOST_FILE"}

// RunsDefaultSSHD reports whether the MPI Operator gives the container sshd for want of a command.
func RunsDefaultSSHD(c *workload.Container) bool {
	job := c.Role.Workload.MPI
	return job != nil && c.Role == job.Worker && !c.Init && c == c.Role.Containers[0] && len(c.Command)+len(c.Args) == 0
}

// SSHServer returns the first container of a role that is seen to start an ssh server, or nil.
func SSHServer(role *workload.Role) *workload.Container {
	i := slices.IndexFunc(role.Containers, func(c *workload.Container) bool { return RunsDefaultSSHD(c) || SSHDOf(c).Presence == SSHDStarted })
	if i < 0 {
		return nil
	}
	return role.Containers[i]
}

// SetsVariable reports whether a container's env or script sets any of the variables.
func SetsVariable(c *workload.Container, names ...string) bool {
	return slices.ContainsFunc(c.Env, func(v corev1.EnvVar) bool { return slices.Contains(names, v.Name) }) ||
		slices.ContainsFunc(shell.Of(c).Assignments, func(a shell.Assignment) bool { return slices.Contains(names, a.Name) })
}
