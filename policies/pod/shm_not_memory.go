package pod

import (
	"path"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// ShmNotMemory has no fix, since the pages would then count towards the memory limit.
var ShmNotMemory = rule.Rule{
	ID:       "shm-not-memory",
	Severity: rule.Warning,
	Summary:  "An emptyDir mounted at /dev/shm has medium: Memory.",
	Why:      "Otherwise the volume lies on the node's disk, and what MPI, NCCL and data loaders pass through shared memory is written out to it.",
	Source:   emptyDirSource,
	Check: func(p *rule.Pass) {
		for v := range emptyDirs(p) {
			if v.EmptyDir.Medium == corev1.StorageMediumDefault && v.isMountedWhere(isShm) {
				p.Reportf(v.at("emptyDir"), "volume %q is mounted at /dev/shm but lies on disk", v.Name).AtKey().
					Helpf("add medium: Memory wherever it is declared, and allow for it in the memory limit")
				return
			}
		}
	},
}

func isShm(mountPath string) bool { return path.Clean(mountPath) == analysis.ShmFolder }
