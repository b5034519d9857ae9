package analysis

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// DeployNameLabel is how the rank-table writer finds the pods of a Deployment or StatefulSet.
const DeployNameLabel = "deploy-name"

// RankTable is a pod template's reference to a rings-config-* ConfigMap.
type RankTable struct {
	Role   *workload.Role
	Volume string
	// Name is the ConfigMap's, written at NamePath.
	Name     string
	NamePath manifest.Path
	Optional bool
}

type rankTables []RankTable

// RankTables returns the job's references to rank-table ConfigMaps, projected ones included.
func RankTables(w *workload.Workload) []RankTable {
	return *workload.Once(&w.Memo, func() (tables rankTables) {
		for _, role := range w.Roles {
			for i := range role.Spec.Volumes {
				tables = appendRankTables(tables, role, i)
			}
		}
		return tables
	})
}

func appendRankTables(tables []RankTable, role *workload.Role, index int) []RankTable {
	volume := &role.Spec.Volumes[index]
	add := func(name string, optional *bool, source manifest.Path) {
		path := role.SpecPath.Field("volumes").Index(index).Join(source).Field("configMap", "name")
		tables = append(tables, RankTable{role, volume.Name, name, path, optional != nil && *optional})
	}
	if source := volume.ConfigMap; source != nil && strings.HasPrefix(source.Name, RingsPrefix) {
		add(source.Name, source.Optional, manifest.Root)
	}
	if volume.Projected != nil {
		for i, projection := range volume.Projected.Sources {
			if source := projection.ConfigMap; source != nil && strings.HasPrefix(source.Name, RingsPrefix) {
				add(source.Name, source.Optional, manifest.Root.Field("projected", "sources").Index(i))
			}
		}
	}
	return tables
}

// UsesNPUs reports whether any pod of the job holds an NPU.
func UsesNPUs(w *workload.Workload) bool {
	type usesNPUs bool
	return bool(*workload.Once(&w.Memo, func() usesNPUs {
		return usesNPUs(slices.ContainsFunc(w.Roles, func(role *workload.Role) bool { return PodDevices(role, IsNPU) > 0 }))
	}))
}

// Unpaired returns, sorted, the matching resources that are in one list and not in the other.
func Unpaired(list, other corev1.ResourceList, is func(corev1.ResourceName) bool) []corev1.ResourceName {
	var names []corev1.ResourceName
	for name := range list {
		if _, paired := other[name]; !paired && is(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
