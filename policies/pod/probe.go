package pod

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Probe also covers lifecycle hooks on init containers.
var Probe = rule.Rule{
	ID:       "pod-probe",
	Severity: rule.Error,
	Summary:  "A probe has one action, and an init container has probes or hooks only if it is a sidecar.",
	Why:      refusedLate + " It also refuses a liveness or startup probe that needs more than one success.",
	Source:   coreValidation,
	Check: func(p *rule.Pass) {
		for c := range containers(p) {
			runsOnce := c.Init && ptr.Deref(c.RestartPolicy, "") != corev1.ContainerRestartPolicyAlways
			if runsOnce && c.Lifecycle != nil {
				reportNotSidecar(p, c, "lifecycle")
			}
			checkProbe(p, c, "livenessProbe", c.LivenessProbe, runsOnce)
			checkProbe(p, c, "readinessProbe", c.ReadinessProbe, runsOnce)
			checkProbe(p, c, "startupProbe", c.StartupProbe, runsOnce)
		}
	},
}

func checkProbe(p *rule.Pass, c *workload.Container, field string, probe *corev1.Probe, runsOnce bool) {
	if probe == nil {
		return
	}
	switch actions := written(probe.Exec != nil, probe.HTTPGet != nil, probe.TCPSocket != nil, probe.GRPC != nil); {
	case runsOnce:
		reportNotSidecar(p, c, field)
	case actions != 1:
		p.Reportf(c.Path.Field(field), "%s has %d actions", field, actions).AtKey().Helpf("give one of exec, httpGet, tcpSocket and grpc")
	case probe.Exec != nil && len(probe.Exec.Command) == 0:
		p.Reportf(c.Path.Field(field, "exec", "command"), "%s has no command", field).Helpf("add one")
	case probe.SuccessThreshold > 1 && probe != c.ReadinessProbe:
		p.Reportf(c.Path.Field(field, "successThreshold"), "the successThreshold of a %s must be 1, not %d", field, probe.SuccessThreshold).Helpf("remove it")
	}
}

func reportNotSidecar(p *rule.Pass, c *workload.Container, field string) {
	p.Reportf(c.Path.Field(field), "init container %q cannot have a %s", c.Name, field).AtKey().
		Helpf("remove it, or make the container a sidecar with restartPolicy: Always")
}
