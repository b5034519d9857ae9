package pod

import (
	"iter"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

var media = []string{string(corev1.StorageMediumMemory), string(corev1.StorageMediumHugePages)}

// EmptyDirMedium is the kubelet's check, not the API server's.
var EmptyDirMedium = rule.Rule{
	ID:       "pod-emptydir-medium",
	Severity: rule.Error,
	Summary:  "A mounted emptyDir's medium is Memory or HugePages, or is left out.",
	Why:      "The API server accepts any medium. The kubelet then cannot set up the volume, and the pod holds its devices in ContainerCreating.",
	Source:   emptyDirSource,
	Check: func(p *rule.Pass) {
		for v := range emptyDirs(p) {
			medium := v.EmptyDir.Medium
			if outside(medium, media) && !strings.HasPrefix(string(medium), string(corev1.StorageMediumHugePagesPrefix)) && v.isMounted() {
				reportChoice(p, v.at("emptyDir", "medium"), medium, media)
			}
		}
	},
}

func emptyDirs(p *rule.Pass) iter.Seq[volume] {
	return func(yield func(volume) bool) {
		for _, role := range p.Workload.Roles {
			for i := range role.Spec.Volumes {
				if v := &role.Spec.Volumes[i]; v.EmptyDir != nil && role.Replicas != 0 && !yield(volume{v, role, i}) {
					return
				}
			}
		}
	}
}

func (v volume) isMounted() bool { return v.isMountedWhere(func(string) bool { return true }) }

func (v volume) isMountedWhere(test func(mountPath string) bool) bool {
	for _, c := range v.role.All {
		for i := range c.VolumeMounts {
			if mount := &c.VolumeMounts[i]; mount.Name == v.Name && test(mount.MountPath) {
				return true
			}
		}
	}
	return false
}
