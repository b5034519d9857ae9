package mpi

import (
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// SSHPort is a warning because the image's own ssh configuration may move the port.
var SSHPort = rule.Rule{
	ID:       "mpi-ssh-port",
	Severity: rule.Warning,
	Summary:  "The launcher connects to the port that the workers' sshd listens on, and on the host's network that is not 22.",
	Why: "The node's own sshd usually holds port 22, so the launcher reaches the node, which refuses the job's key. " +
		"The rule keeps quiet if the job configures ssh in a way that it cannot read.",
	Source: operatorSource,
	Kinds:  mpiJobs,
	Check: func(p *rule.Pass) {
		launcher, worker, ok := pair(p.Workload.MPI)
		if !ok || avoidsSSH(launcher) {
			return
		}
		server := analysis.SSHDOf(worker)
		if server.PortPath == manifest.Root && !worker.Role.Spec.HostNetwork {
			return
		}
		switch client := clientPort(launcher); {
		case server.PortPath != manifest.Root:
			if client != 0 && server.Port != 0 && client != server.Port {
				p.Reportf(server.PortPath, "sshd listens on port %d, but the launcher connects to %d", server.Port, client).Helpf("use the same port in both")
			}
		case client == 0 && (server.Port == analysis.DefaultSSHPort || analysis.RunsDefaultSSHD(worker)) && !configuresSSH(launcher) && !configuresSSH(worker) && needsSSH(p.Workload.MPI):
			p.Reportf(worker.Role.SpecPath.Field("hostNetwork"), "with hostNetwork, sshd needs the node's port 22 unless its image sets another").
				Helpf(`run sshd with -p 2222, and mpirun with -mca plm_rsh_args "-p 2222"`)
		}
	},
}

// clientPort is the port in the options that mpirun gives ssh, or 0.
func clientPort(launcher *workload.Container) (port int) {
	for _, run := range analysis.MPIRuns(launcher) {
		anySetting(launcher, run, func(name string, value shell.Word) bool {
			if _, rest, found := strings.Cut(value.Text, "-p"); found && strings.HasSuffix(name, "_args") {
				number, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
				port, _ = strconv.Atoi(number)
			}
			return false
		})
	}
	return port
}

func configuresSSH(c *workload.Container) bool {
	for word := range shell.Of(c).Words {
		if strings.Contains(word.Text, "ssh_config") || strings.Contains(word.Text, "sh_args") || strings.Contains(word.Text, ".ssh/") || word.Text == "--ssh-port" {
			return true
		}
	}
	return analysis.MountsWithin(c, "/etc/ssh") || slices.ContainsFunc(c.Env, func(v corev1.EnvVar) bool { return strings.HasSuffix(strings.ToLower(v.Name), "_args") })
}
