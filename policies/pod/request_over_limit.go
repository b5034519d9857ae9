package pod

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// RequestOverLimit covers the resources that may be overcommitted; the others must be equal.
var RequestOverLimit = rule.Rule{
	ID:       "pod-request-over-limit",
	Severity: rule.Error,
	Summary:  "A request for CPU, memory or storage is at most its limit.",
	Why:      "The API server refuses such a pod. A custom resource that holds the template is accepted all the same, and its controller retries for ever.",
	Source:   "kubernetes/kubernetes: pkg/apis/core/validation/validation.go",
	Check: func(p *rule.Pass) {
		for c := range p.Workload.Containers() {
			for _, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory, corev1.ResourceEphemeralStorage} {
				request := c.Resources.Requests[name]
				if limit, limited := c.Resources.Limits[name]; limited && request.Cmp(limit) > 0 {
					p.Reportf(c.Path.Field("resources", "requests", string(name)), "the %s request of %s is above its limit of %s", name, &request, &limit).
						Helpf("lower the request, or raise the limit")
				}
			}
		}
	},
}
