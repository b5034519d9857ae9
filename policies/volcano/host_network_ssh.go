package volcano

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// HostNetworkSSH is a warning because a node need not run sshd.
var HostNetworkSSH = rule.Rule{
	ID:       "volcano-host-network-ssh",
	Severity: rule.Warning,
	Summary:  "An ssh server on the host's network keeps off port 22.",
	Why: "The node's own sshd usually holds that port. The pod's server cannot bind it, and the launcher reaches the node, which refuses the job's key. " +
		"The rule keeps quiet if a config file of the job's may set the port.",
	Source: sshSource,
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		for c := range p.Workload.Containers() {
			if !c.Role.Spec.HostNetwork {
				continue
			}
			if at, ok := bindsDefaultSSHPort(c); ok {
				p.Reportf(at, "with hostNetwork, sshd needs the node's port 22, which the node's own sshd usually holds").
					Helpf("run sshd on another port with -p, and give the ssh plugin that port with --ssh-port")
				return
			}
		}
	},
}

func bindsDefaultSSHPort(c *workload.Container) (manifest.Path, bool) {
	server := analysis.SSHDOf(c)
	if server.Presence != analysis.SSHDUnknown {
		// With no port written, the image's config may set the one that the plugin's clients use.
		moved := server.PortPath == manifest.Root && clientPort(c.Role.Workload.Volcano).Value != "22"
		return cmp.Or(server.PortPath, server.Path), server.Port == analysis.DefaultSSHPort && !moved
	}
	i := slices.IndexFunc(c.Ports, func(port corev1.ContainerPort) bool { return port.ContainerPort == analysis.DefaultSSHPort })
	return c.Path.Field("ports").Index(i).Field("containerPort"), i >= 0 && c.Role.Workload.Pods() > 1
}
