package volcano

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// QueueCapability also reads the queues above the job's own.
var QueueCapability = rule.Rule{
	ID:       "volcano-queue-capability",
	Severity: rule.Warning,
	Summary:  "The smallest gang of the job fits its Queue's capability.",
	Why:      "Otherwise the job stays Pending for ever, even on an idle cluster. A resource that the capability does not name has no limit. A parent Queue's capability binds only under the capacity plugin, with hierarchy on.",
	Source:   "volcano-sh/volcano: pkg/scheduler/plugins/proportion/proportion.go",
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		if !gangScheduled(p) {
			return
		}
		const maxDepth = 8
		for name, depth := p.Workload.Volcano.Queue, 0; name != "" && name != rootQueue && depth < maxDepth; depth++ {
			found := p.Get(inventory.VolcanoQueue, name)
			q := manifest.View[queue](found.Object)
			if q == nil || reportOverCapability(p, name, q.Spec.Capability) {
				return
			}
			name = q.Spec.Parent
		}
	},
}

func reportOverCapability(p *rule.Pass, queue string, capability corev1.ResourceList) bool {
	for _, name := range slices.Sorted(maps.Keys(capability)) {
		limit := capability[name]
		// Volcano does not count pods, and reads no CPU or no memory as no limit.
		if name == corev1.ResourcePods || limit.Sign() <= 0 && (name == corev1.ResourceCPU || name == corev1.ResourceMemory) {
			continue
		}
		if need := gangNeed(p.Workload, name, analysis.PodRequests); need.exceeds(limit) {
			need.report(p, limit, fmt.Sprintf("Queue %q", queue)).Helpf("ask for less, use another queue, or have its capability raised")
			return true
		}
	}
	return false
}
