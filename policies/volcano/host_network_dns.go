package volcano

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// HostNetworkDNS passes over an unset dnsPolicy, which Volcano's webhook fills in.
var HostNetworkDNS = rule.Rule{
	ID:       "volcano-host-network-dns",
	Severity: rule.Warning,
	Summary:  "A pod on the host's network that needs cluster DNS has dnsPolicy ClusterFirstWithHostNet.",
	Why: "With hostNetwork, ClusterFirst falls back to the node's resolver, which knows no Service and none of the names in Volcano's host files. " +
		"Default does so by design, and is reported only with the svc plugin.",
	Source: "volcano-sh/volcano: pkg/webhooks/admission/jobs/mutate/mutate_job.go",
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		usesNames := p.Workload.Volcano.HasPlugin("svc") && p.Workload.Pods() > 1
		for _, role := range p.Workload.Roles {
			policy := role.Spec.DNSPolicy
			if !role.Spec.HostNetwork || policy != corev1.DNSClusterFirst && (policy != corev1.DNSDefault || !usesNames) {
				continue
			}
			at := role.SpecPath.Field("dnsPolicy")
			finding := p.Reportf(at, "with hostNetwork, dnsPolicy %s uses the node's resolver, which knows no pod or Service names", policy).
				Helpf("use %s", corev1.DNSClusterFirstWithHostNet)
			if usesNames && policy == corev1.DNSClusterFirst {
				finding.WithFix(manifest.Set(at, corev1.DNSClusterFirstWithHostNet))
			}
		}
	},
}
