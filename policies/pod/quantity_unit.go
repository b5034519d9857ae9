package pod

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

var (
	// leastMemory is below what a container runtime needs to start a process.
	leastMemory = resource.MustParse("1Mi")
	// mostCPUs is beyond any node.
	mostCPUs = resource.MustParse("2k")
)

// QuantityUnit finds quantities that are legal, and out by a factor of a thousand or more.
var QuantityUnit = rule.Rule{
	ID:       "pod-quantity-unit",
	Severity: rule.Warning,
	Summary:  "Memory and CPU are in the units that were meant.",
	Why: "Memory with no suffix is in bytes, and with m in thousandths of a byte, so the container cannot start within its limit. " +
		"CPU with M, or millicores with no m, is more than any node has, so the pod stays Pending.",
	Source: "kubernetes/apimachinery: pkg/api/resource/quantity.go",
	Check: func(p *rule.Pass) {
		tiny := func(q resource.Quantity) bool { return q.Sign() > 0 && q.Cmp(leastMemory) < 0 }
		huge := func(q resource.Quantity) bool { return q.Cmp(mostCPUs) >= 0 }
		for d := range demands(p) {
			if tiny(d.Limits[corev1.ResourceMemory]) || tiny(d.Requests[corev1.ResourceMemory]) {
				at, memory := d.at(corev1.ResourceMemory, tiny)
				p.Reportf(at, "memory of %s is %g bytes", &memory, memory.AsApproximateFloat64()).Helpf("write it with Mi or Gi")
				return
			}
			if huge(d.Limits[corev1.ResourceCPU]) || huge(d.Requests[corev1.ResourceCPU]) {
				at, cpus := d.at(corev1.ResourceCPU, huge)
				p.Reportf(at, "cpu of %s is %.0f cores", &cpus, cpus.AsApproximateFloat64()).Helpf("write cores as a plain number, and thousandths of one with m")
				return
			}
		}
	},
}
