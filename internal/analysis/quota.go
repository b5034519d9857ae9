package analysis

import (
	"iter"
	"strings"

	corev1 "k8s.io/api/core/v1"
	podresource "k8s.io/component-helpers/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// UnscopedQuotas yields each quota's name and limits.
func UnscopedQuotas(p *rule.Pass) iter.Seq2[string, corev1.ResourceList] {
	return func(yield func(string, corev1.ResourceList) bool) {
		for _, object := range p.List(inventory.ResourceQuota) {
			quota := manifest.View[corev1.ResourceQuota](object)
			if quota != nil && len(quota.Spec.Scopes) == 0 && quota.Spec.ScopeSelector == nil && !yield(object.Name, quota.Spec.Hard) {
				return
			}
		}
	}
}

// QuotaMeasure says what a quota's key counts, and gives nil for one that is not about pods.
func QuotaMeasure(key corev1.ResourceName) (corev1.ResourceName, func(*workload.Role) corev1.ResourceList) {
	if name, ok := strings.CutPrefix(string(key), "requests."); ok {
		return corev1.ResourceName(name), PodRequests
	}
	switch key {
	case corev1.ResourceLimitsCPU, corev1.ResourceLimitsMemory, corev1.ResourceLimitsEphemeralStorage:
		return key[len("limits."):], podLimits
	case corev1.ResourceCPU, corev1.ResourceMemory, corev1.ResourceEphemeralStorage, corev1.ResourcePods:
		return key, PodRequests
	case "count/pods":
		return corev1.ResourcePods, PodRequests
	}
	if strings.HasPrefix(string(key), corev1.ResourceHugePagesPrefix) {
		return key, PodRequests
	}
	return "", nil
}

func podLimits(role *workload.Role) corev1.ResourceList {
	return podresource.PodLimits(&corev1.Pod{Spec: *role.Spec}, podresource.PodResourcesOptions{})
}

// RequireQuotaResources reports a container that leaves out a resource which a quota has to count.
func RequireQuotaResources(p *rule.Pass) {
	for quota, hard := range UnscopedQuotas(p) {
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
}

func firstWithout(w *workload.Workload, key corev1.ResourceName) *workload.Container {
	name, _ := QuotaMeasure(key)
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
