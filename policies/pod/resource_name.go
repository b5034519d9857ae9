package pod

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// ResourceName matters because a CRD takes any key in requests and limits.
var ResourceName = rule.Rule{
	ID:       "pod-resource-name",
	Severity: rule.Error,
	Summary:  "A resource is cpu, memory, ephemeral-storage or hugepages-<size>, or has a domain, as nvidia.com/gpu does.",
	Why:      refusedLate,
	Source:   coreValidation,
	Check: func(p *rule.Pass) {
		for d := range demands(p) {
			for _, name := range d.names(func(name corev1.ResourceName, _ resource.Quantity) bool { return !isResourceName(name) }) {
				at, _ := d.at(name, anyQuantity)
				p.Reportf(at, "%.70q is not a resource that a container can ask for%s", name, resourceHint(name)).AtKey().
					Helpf("use cpu, memory, ephemeral-storage, hugepages-<size>, or the device's full name, such as nvidia.com/gpu or smarter-devices/cxi0")
			}
		}
	},
}

var commonResources = []string{"cpu", "memory", "ephemeral-storage", "nvidia.com/gpu"}

func resourceHint(name corev1.ResourceName) string {
	// One letter from cpu, but no slip of the fingers.
	if strings.Contains(strings.ToLower(string(name)), "gpu") || strings.EqualFold(string(name), "npu") {
		return "; a device's name begins with its vendor's domain"
	}
	return suggest.Hint(string(name), commonResources)
}

func isResourceName(name corev1.ResourceName) bool {
	if slices.Contains(commonResources, string(name)) {
		return true
	}
	// The prefix requests. belongs to quotas.
	qualified := strings.Contains(string(name), "/") && !strings.HasPrefix(string(name), corev1.DefaultResourceRequestsPrefix)
	return (qualified || isHugepages(name)) && analysis.IsLabelKey(string(name))
}
