package pod

import (
	"iter"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Duplicate reports at the same fields as schema-duplicate-item, which takes its place where both apply.
var Duplicate = rule.Rule{
	ID:       "pod-duplicate",
	Severity: rule.Error,
	Summary:  "A pod's containers, init containers included, have different names, as do its volumes; a container's mounts have different paths.",
	Why:      refusedLate + " Recent CRDs catch a repeat within one list, but not one across initContainers and containers; older ones catch neither.",
	Source:   coreValidation,
	Check: func(p *rule.Pass) {
		for role := range roles(p) {
			for i, name := range repeats(len(role.All), func(i int) string { return role.All[i].Name }) {
				p.Reportf(role.All[i].Path.Field("name"), "the pod already has a container named %q", name).Helpf("rename one of the two")
			}
			volumes := role.Spec.Volumes
			for i, name := range repeats(len(volumes), func(i int) string { return volumes[i].Name }) {
				p.Reportf(role.SpecPath.Field("volumes").Index(i).Field("name"), "the pod already has a volume named %q", name).Helpf("remove or rename one of the two")
			}
			for _, c := range role.All {
				for i, folder := range repeats(len(c.VolumeMounts), func(i int) string { return c.VolumeMounts[i].MountPath }) {
					p.Reportf(mountPath(c, i).Field("mountPath"), "the container already has a mount at %q", folder).Helpf("remove or move one of the two")
				}
			}
		}
	},
}

// repeats yields each index below n whose key is not empty and has been seen before.
func repeats(n int, key func(int) string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		if n < 2 {
			return
		}
		seen := make(map[string]bool, 8)
		for i := range n {
			k := key(i)
			if k != "" && seen[k] && !yield(i, k) {
				return
			}
			seen[k] = true
		}
	}
}
