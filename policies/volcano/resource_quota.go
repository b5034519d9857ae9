package volcano

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	podresource "k8s.io/component-helpers/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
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
		for quota, hard := range unscopedQuotas(p) {
			for _, key := range slices.Sorted(maps.Keys(hard)) {
				name, perPod := quotaMeasure(key)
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

// unscopedQuotas yields each quota's name and limits.
func unscopedQuotas(p *rule.Pass) iter.Seq2[string, corev1.ResourceList] {
	return func(yield func(string, corev1.ResourceList) bool) {
		for _, object := range p.List(inventory.ResourceQuota) {
			quota := manifest.View[corev1.ResourceQuota](object)
			if quota != nil && len(quota.Spec.Scopes) == 0 && quota.Spec.ScopeSelector == nil && !yield(object.Name, quota.Spec.Hard) {
				return
			}
		}
	}
}

// quotaMeasure says what a quota's key counts, and gives nil for one that is not about pods.
func quotaMeasure(key corev1.ResourceName) (corev1.ResourceName, measure) {
	if name, ok := strings.CutPrefix(string(key), "requests."); ok {
		return corev1.ResourceName(name), analysis.PodRequests
	}
	switch key {
	case corev1.ResourceLimitsCPU, corev1.ResourceLimitsMemory, corev1.ResourceLimitsEphemeralStorage:
		return key[len("limits."):], podLimits
	case corev1.ResourceCPU, corev1.ResourceMemory, corev1.ResourceEphemeralStorage, corev1.ResourcePods:
		return key, analysis.PodRequests
	case "count/pods":
		return corev1.ResourcePods, analysis.PodRequests
	}
	if strings.HasPrefix(string(key), corev1.ResourceHugePagesPrefix) {
		return key, analysis.PodRequests
	}
	return "", nil
}

func podLimits(role *workload.Role) corev1.ResourceList {
	return podresource.PodLimits(&corev1.Pod{Spec: *role.Spec}, podresource.PodResourcesOptions{})
}
