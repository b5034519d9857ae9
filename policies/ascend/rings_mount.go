package ascend

import (
	"path"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RingsMount allows any mount path: only Huawei's own start scripts fix one.
var RingsMount = rule.Rule{
	ID:       "ascend-rings-mount",
	Severity: rule.Error,
	Summary:  "The rank table is mounted, and as a whole volume.",
	Why: "The table is filled in after the pods start, and the kubelet never refreshes a file mounted by subPath. That is an error for a pod that is " +
		"never restarted, and otherwise a warning, as is a volume that no container mounts.",
	Source: "kubernetes/kubernetes: pkg/volume/util/atomic_writer.go",
	Check: func(p *rule.Pass) {
		for _, table := range ringsOf(p).right {
			if table.Role.Replicas > 0 && reportTableMount(p, table) {
				return
			}
		}
	},
}

func reportTableMount(p *rule.Pass, table analysis.RankTable) bool {
	var frozen manifest.Path
	var waited bool
	for _, c := range table.Role.All {
		for i, mount := range c.VolumeMounts {
			switch {
			case mount.Name != table.Volume:
			case mount.SubPath != "":
				frozen = c.Path.Field("volumeMounts").Index(i).Field("subPath")
			default:
				return false
			}
		}
		// An init container may hold the pod back until the table is there.
		waited = waited || c.Init
	}
	if frozen == manifest.Root {
		if hasStrayMount(table.Role) || analysis.PodDevices(table.Role, analysis.IsNPU) == 0 {
			return false
		}
		p.Reportf(table.NamePath, "no container mounts volume %q, so none will see the rank table", table.Volume).Helpf("mount it at %s", tableFolder).As(rule.Warning)
		return true
	}
	finding := p.Reportf(frozen, "a subPath mount is never refreshed, so the container will not see the rank table being filled in").
		Helpf("mount the whole volume at %s", tableFolder)
	if waited || table.Role.RestartPolicy != corev1.RestartPolicyNever {
		finding.As(rule.Warning)
	}
	return true
}

// hasStrayMount is true where pod-volume-undeclared reports what may be this mount, misspelt.
func hasStrayMount(role *workload.Role) bool {
	return slices.ContainsFunc(role.All, func(c *workload.Container) bool {
		return slices.ContainsFunc(c.VolumeMounts, func(mount corev1.VolumeMount) bool {
			if path.Clean(mount.MountPath) != tableFolder {
				return false
			}
			volume, _ := role.Volume(mount.Name)
			return volume == nil
		})
	})
}
