package volcano

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// QuotaUnspecified keeps quiet where a LimitRange may fill in the value.
var QuotaUnspecified = rule.Rule{
	ID:       "volcano-quota-unspecified",
	Severity: rule.Warning,
	Summary:  "Under a ResourceQuota on CPU or memory, every container says how much it needs.",
	Why: "The API server refuses a pod that the quota cannot count, so the job is accepted and gets no pods. " +
		"The rule keeps quiet if the namespace has a LimitRange, which may supply defaults.",
	Source: "kubernetes/kubernetes: pkg/quota/v1/evaluator/core/pods.go",
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		for quota, hard := range unscopedQuotas(p) {
			if len(p.List(inventory.LimitRange)) > 0 {
				return
			}
			for _, key := range []corev1.ResourceName{"cpu", "memory", "requests.cpu", "requests.memory", "limits.cpu", "limits.memory"} {
				if _, counted := hard[key]; !counted {
					continue
				}
				if c := firstWithout(p.Workload, key); c != nil {
					p.Reportf(c.Path.Field("resources"), "ResourceQuota %q counts %s, which container %q does not give, so its pod is refused", quota, key, c.Name).
						Helpf("give it in every container, init containers included")
					return
				}
			}
		}
	},
}

func firstWithout(w *workload.Workload, key corev1.ResourceName) *workload.Container {
	name, _ := quotaMeasure(key)
	needsLimit := strings.HasPrefix(string(key), "limits.")
	for c := range w.Containers() {
		_, requested := c.Resources.Requests[name]
		_, limited := c.Resources.Limits[name]
		if !limited && (needsLimit || !requested) && c.Role.Replicas > 0 && c.Role.Spec.Resources == nil {
			return c
		}
	}
	return nil
}
