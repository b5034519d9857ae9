package pod

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// A smaller volume fits in the slack of any node.
const largeShm = 1 << 30

// ShmUnreserved speaks once for a job, and names each size.
var ShmUnreserved = rule.Rule{
	ID:       "shm-unreserved",
	Severity: rule.Warning,
	Summary:  "A pod with a large memory-backed emptyDir requests memory.",
	Why: "The scheduler reserves nothing for sizeLimit, so it may pack pods onto a node that cannot hold their volumes, and a pod with no request is the first " +
		"to be evicted. Volumes under 1Gi are passed over, as are pods that hold GPUs or NPUs, whose devices already bound how many share a node, " +
		"and namespaces where a LimitRange gives the request.",
	Source: emptyDirSource,
	Check: func(p *rule.Pass) {
		var first volume
		var sizes []string
		for v := range emptyDirs(p) {
			size := v.EmptyDir.SizeLimit
			if v.EmptyDir.Medium != corev1.StorageMediumMemory || size == nil || size.Value() < largeShm || isProvidedFor(v.role) || !v.isMounted() {
				continue
			}
			if sizes == nil {
				first = v
			}
			if len(sizes) < 4 {
				sizes = append(sizes, fmt.Sprintf("%s in %s", size, v.role.Name))
			}
		}
		if sizes != nil && !limitRangeGives(p, corev1.ResourceMemory) {
			p.Reportf(first.at("emptyDir", "sizeLimit"), "no memory is requested to back the shared memory (%s)", strings.Join(sizes, ", ")).
				Helpf("give each such pod a memory request that covers sizeLimit and its processes")
		}
	},
}

func isProvidedFor(role *workload.Role) bool {
	return role.Spec.Resources != nil || slices.ContainsFunc(role.All, func(c *workload.Container) bool {
		request := c.Request(corev1.ResourceMemory)
		return !request.IsZero() || len(c.Resources.Claims) > 0 || analysis.ContainerDevices(c, analysis.IsGPU)+analysis.ContainerDevices(c, analysis.IsNPU) > 0
	})
}
