package pod

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const emptyDirSource = "kubernetes/kubernetes: pkg/volume/emptydir/empty_dir.go"

// ShmExceedsMemory speaks once for each pair of sizes, however many roles share it.
var ShmExceedsMemory = rule.Rule{
	ID:       "shm-exceeds-memory",
	Severity: rule.Warning,
	Summary:  "A memory-backed emptyDir is no larger than its pod's memory limit.",
	Why: "The kubelet cuts the volume down to the pod's limit, and its pages count towards that limit, so the job is killed before it can use the size " +
		"that it asked for. A pod has a limit only if it sets one itself, or if all its containers do.",
	Source: emptyDirSource,
	Check: func(p *rule.Pass) {
		reported := map[[2]int64]bool{}
		for v := range emptyDirs(p) {
			size := v.EmptyDir.SizeLimit
			if v.EmptyDir.Medium != corev1.StorageMediumMemory || size == nil {
				continue
			}
			limit, limited := memoryLimit(v.role)
			if sizes := [2]int64{size.Value(), limit.Value()}; limited && size.Cmp(limit) > 0 && !reported[sizes] && v.isMounted() {
				reported[sizes] = true
				p.Reportf(v.at("emptyDir", "sizeLimit"), "volume %q asks for %s of memory, but the whole pod is limited to %s", v.Name, size, new(limit)).
					Helpf("raise the memory limit to cover the volume and the processes, or lower sizeLimit")
			}
		}
	},
}

// memoryLimit is never below the limit of the pod's cgroup.
func memoryLimit(role *workload.Role) (limit resource.Quantity, limited bool) {
	if pod := role.Spec.Resources; pod != nil && !pod.Limits.Memory().IsZero() {
		return *pod.Limits.Memory(), true
	}
	var largestInit resource.Quantity
	for _, c := range role.All {
		own := c.Resources.Limits[corev1.ResourceMemory]
		switch {
		case own.IsZero():
			return limit, false
		case !c.Init || c.RestartPolicy != nil:
			limit.Add(own)
		case own.Cmp(largestInit) > 0:
			largestInit = own
		}
	}
	if largestInit.Cmp(limit) > 0 {
		limit.Add(largestInit)
	}
	return limit, len(role.All) > 0
}
