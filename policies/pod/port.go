package pod

import (
	"cmp"
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

var protocols = []string{"TCP", "UDP", "SCTP"}

// Port counts the rendezvous port that the PyTorch and Ascend operators add.
var Port = rule.Rule{
	ID:       "pod-port",
	Severity: rule.Error,
	Summary:  "A port has a legal number, protocol and name, and no two in a pod claim the same port of the host.",
	Why: refusedLate + " A port's name holds 15 characters. Under hostNetwork every declared port is claimed on the host, " +
		"as is the one that the operator adds to a PyTorchJob or AscendJob.",
	Source: coreValidation,
	Check: func(p *rule.Pass) {
		for role := range roles(p) {
			claimed := map[hostPort]bool{}
			for _, c := range role.All {
				for i := range c.Ports {
					if checkPort(p, c, i) && !c.Init {
						checkHostPort(p, c, i, claimed)
					}
				}
				for i, name := range repeats(len(c.Ports), func(i int) string { return c.Ports[i].Name }) {
					p.Reportf(portPath(c, i).Field("name"), "the container already has a port named %q", name).Helpf("rename one of the two")
				}
			}
		}
	},
}

type hostPort struct {
	address  string
	protocol corev1.Protocol
	number   int32
}

func portPath(c *workload.Container, i int) manifest.Path { return c.Path.Field("ports").Index(i) }

func checkPort(p *rule.Pass, c *workload.Container, i int) (sound bool) {
	switch port := c.Ports[i]; {
	case port.ContainerPort < 1 || port.ContainerPort > math.MaxUint16:
		p.Reportf(portPath(c, i).Field("containerPort"), "%d is not a port number", port.ContainerPort).Helpf("use 1 to 65535")
	case port.HostPort < 0 || port.HostPort > math.MaxUint16:
		p.Reportf(portPath(c, i).Field("hostPort"), "%d is not a port number", port.HostPort).Helpf("use 1 to 65535")
	case outside(port.Protocol, protocols):
		reportChoice(p, portPath(c, i).Field("protocol"), port.Protocol, protocols)
	case port.Name != "" && len(validation.IsValidPortName(port.Name)) > 0:
		p.Reportf(portPath(c, i).Field("name"), "%.70q is not a valid port name", port.Name).
			Helpf(`use at most 15 lower-case letters, digits and single inner "-", with at least one letter`)
	default:
		return true
	}
	return false
}

func checkHostPort(p *rule.Pass, c *workload.Container, i int, claimed map[hostPort]bool) {
	port := c.Ports[i]
	claim, field := hostPort{port.HostIP, cmp.Or(port.Protocol, corev1.ProtocolTCP), port.HostPort}, "hostPort"
	if c.Role.Spec.HostNetwork && port.HostPort == 0 {
		claim.number, field = port.ContainerPort, "containerPort"
	}
	if claim.number == 0 {
		return
	}
	at := portPath(c, i).Field(field)
	switch added, name := operatorPort(c.Role); {
	case c.Role.Spec.HostNetwork && claim.number != port.ContainerPort:
		p.Reportf(at, "hostPort %d differs from containerPort %d, which hostNetwork does not allow", port.HostPort, port.ContainerPort).Helpf("remove hostPort")
	case claimed[claim]:
		p.Reportf(at, "the pod already claims port %d of the host", claim.number).Helpf("remove one of the two, or change its number")
	case claim == added:
		p.Reportf(at, "the operator adds port %d too, and under hostNetwork a pod cannot claim it twice", claim.number).
			Helpf("name this port %q in the main container, and the operator will add none", name)
	}
	claimed[claim] = true
}

// operatorPort is the host port that the operator will claim for the role, with its name.
func operatorPort(role *workload.Role) (hostPort, string) {
	var container, name string
	var number int32
	switch role.Workload.Kind {
	case workload.PyTorchJob:
		container, name, number = "pytorch", "pytorchjob-port", 23456
	case workload.AscendJob:
		container, name, number = "ascend", "ascendjob-port", 2222
	}
	for _, c := range role.Containers {
		if role.Spec.HostNetwork && c.Name == container && !slices.ContainsFunc(c.Ports, func(port corev1.ContainerPort) bool { return port.Name == name }) {
			return hostPort{protocol: corev1.ProtocolTCP, number: number}, name
		}
	}
	return hostPort{}, ""
}
