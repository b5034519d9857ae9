package pod

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

var overcommittable = []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory, corev1.ResourceEphemeralStorage}

// RequestOverLimit covers the resources that may be overcommitted; the others must be equal.
var RequestOverLimit = rule.Rule{
	ID:       "pod-request-over-limit",
	Severity: rule.Error,
	Summary:  "A request for CPU, memory or storage is at most its limit.",
	Why:      refusedLate,
	Source:   coreValidation,
	Check: func(p *rule.Pass) {
		for d := range demands(p) {
			for _, name := range overcommittable {
				if limit, limited := d.Limits[name]; limited && limit.Sign() >= 0 && limit.Cmp(d.Requests[name]) < 0 {
					p.Reportf(d.path().Field("requests", string(name)), "the %s request of %s is above its limit of %s", name, new(d.Requests[name]), new(limit)).
						Helpf("lower the request, or raise the limit")
				}
			}
		}
	},
}
