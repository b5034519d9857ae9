package mutators

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

var volcanoOnly = []workload.Kind{workload.VolcanoJob}

// addPlugin writes a list even with no arguments: the API server would prune a null.
func addPlugin(name string, arguments ...string) manifest.Edit {
	return manifest.Set(analysis.PluginsPath.Field(name), append([]string{}, arguments...))
}

// lacksPlugin is false in the linter for a plugin written as null, which is another rule's fault.
func lacksPlugin(p *rule.Pass, name string) bool {
	return !p.Workload.Volcano.HasPlugin(name) && (p.Request != nil || p.Object.Tree().Get("spec", "plugins", name) == nil)
}

func anyContainer(w *workload.Workload, is func(*workload.Container) bool) bool {
	for c := range w.Containers() {
		if is(c) {
			return true
		}
	}
	return false
}

// hasRoomFor reports whether every pod can take a plugin's volume at a folder, with no mount hidden.
func hasRoomFor(w *workload.Workload, plugin, folder string) bool {
	volume := w.FinalName() + "-" + plugin
	inTheWay := func(mount corev1.VolumeMount) bool {
		// A mount point cannot be made inside a read-only volume.
		return analysis.IsWithin(mount.MountPath, folder) || mount.ReadOnly && analysis.IsWithin(folder, mount.MountPath)
	}
	return !anyContainer(w, func(c *workload.Container) bool { return slices.ContainsFunc(c.VolumeMounts, inTheWay) }) &&
		!slices.ContainsFunc(w.Volcano.Volumes, func(claim vcbatch.VolumeSpec) bool { return analysis.IsWithin(claim.MountPath, folder) }) &&
		!slices.ContainsFunc(w.Roles, func(role *workload.Role) bool {
			taken, _ := role.Volume(volume)
			return taken != nil
		})
}
