package pod

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Privilege covers the security settings that contradict each other.
var Privilege = rule.Rule{
	ID:       "pod-privilege",
	Severity: rule.Error,
	Summary:  "A privileged container allows privilege escalation, and only a privileged one has a Bidirectional mount.",
	Why:      refusedLate + " It also refuses hostPID together with shareProcessNamespace.",
	Source:   coreValidation,
	Check: func(p *rule.Pass) {
		for role := range roles(p) {
			if role.Spec.HostPID && ptr.Deref(role.Spec.ShareProcessNamespace, false) {
				p.Reportf(role.SpecPath.Field("shareProcessNamespace"), "shareProcessNamespace cannot be combined with hostPID").Helpf("keep one")
			}
		}
		for c := range containers(p) {
			security := c.SecurityContext
			if security != nil && ptr.Deref(security.Privileged, false) {
				if !ptr.Deref(security.AllowPrivilegeEscalation, true) {
					p.Reportf(c.Path.Field("securityContext", "allowPrivilegeEscalation"), "a privileged container cannot forbid privilege escalation").
						Helpf("remove allowPrivilegeEscalation, or privileged")
				}
				continue
			}
			for i := range c.VolumeMounts {
				if ptr.Deref(c.VolumeMounts[i].MountPropagation, "") == corev1.MountPropagationBidirectional {
					p.Reportf(mountPath(c, i).Field("mountPropagation"), "a Bidirectional mount needs a privileged container").Helpf("use HostToContainer, or set privileged: true")
				}
			}
		}
	},
}
