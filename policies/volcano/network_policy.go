package volcano

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// NetworkPolicy is a note, since the ports may be for the job's own pods.
var NetworkPolicy = rule.Rule{
	ID:       "volcano-network-policy",
	Severity: rule.Note,
	Summary:  "A job that serves clients outside itself turns off the svc plugin's NetworkPolicy.",
	Why: "By default the plugin admits traffic only from the job's own pods, wherever the cluster enforces NetworkPolicy. " +
		"The rule speaks of jobs that stay up and declare a port other than ssh's.",
	Source: svcSource,
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if w.Volcano.Written.Plugins["svc"] == nil || analysis.PluginArgsOf(w.Volcano, "svc").Flag("disable-network-policy").Written ||
			slices.ContainsFunc(w.Roles, mayFinish) {
			return
		}
		for c := range w.Containers() {
			for _, port := range c.Ports {
				if !c.Role.Spec.HostNetwork && port.ContainerPort != analysis.DefaultSSHPort && int(port.ContainerPort) != analysis.SSHDOf(c).Port {
					p.Reportf(analysis.PluginsPath.Field("svc"), "the svc plugin's NetworkPolicy closes port %d to clients outside the job", port.ContainerPort).AtKey().
						Helpf("if there are any, pass --disable-network-policy=true")
					return
				}
			}
		}
	},
}
