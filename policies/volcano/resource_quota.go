package volcano

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// ResourceQuota passes over a quota with scopes, which may not cover these pods.
var ResourceQuota = rule.Rule{
	ID:       "volcano-resource-quota",
	Severity: rule.Warning,
	Summary:  "The smallest gang of the job fits each ResourceQuota of its namespace.",
	Why:      "The API server refuses the pods beyond the quota, so the gang never fills and the others stay Pending. A quota with scopes is not checked.",
	Source:   "volcano-sh/volcano: pkg/controllers/job/job_controller_actions.go",
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		if !gangScheduled(p) {
			return
		}
		for quota, hard := range analysis.UnscopedQuotas(p) {
			for _, key := range slices.Sorted(maps.Keys(hard)) {
				name, perPod := analysis.QuotaMeasure(key)
				if perPod == nil {
					continue
				}
				if need := gangNeed(p.Workload, name, perPod); need.exceeds(hard[key]) {
					need.report(p, hard[key], fmt.Sprintf("ResourceQuota %q", quota)).Helpf("ask for less, or have %s raised", key)
					return
				}
			}
		}
	},
}
