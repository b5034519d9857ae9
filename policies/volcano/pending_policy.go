package volcano

import (
	vcbus "volcano.sh/apis/pkg/apis/bus/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// PendingPolicy passes over "*", which has other events to act on.
var PendingPolicy = rule.Rule{
	ID:       "volcano-pending-policy",
	Severity: rule.Warning,
	Summary:  "A PodPending policy has a timeout.",
	Why:      "Every pod is Pending at first, so the controller ignores such a policy unless it says how long to wait.",
	Source:   controllerSource,
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		for list := range policyLists(p.Workload) {
			for i := range list.policies {
				if policy := &list.policies[i]; policy.Timeout == nil && handles(policy, vcbus.PodPendingEvent) {
					p.Reportf(list.path.Index(i), "a PodPending policy without a timeout never fires").Helpf(`add one, such as "timeout: 10m"`)
				}
			}
		}
	},
}
