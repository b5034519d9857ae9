package analysis

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RingsPrefix begins the name of a rank-table ConfigMap.
const RingsPrefix = "rings-config-"

// VNIAnnotation asks Slingshot's VNI service for a private network.
const VNIAnnotation = "vni"

// InScope is false for a Deployment or StatefulSet that uses neither NPUs nor Slingshot.
// The webhook configurations in deploy/ draw the same line in CEL.
func InScope(w *workload.Workload, s *settings.Settings) bool {
	if w.Kind != workload.Deployment && w.Kind != workload.StatefulSet {
		return true
	}
	role, isCXI := w.Roles[0], IsCXI(s)
	if w.Annotations[VNIAnnotation] != "" || role.Template.Annotations[VNIAnnotation] != "" {
		return true
	}
	for _, c := range role.All {
		if ContainerDevices(c, func(name corev1.ResourceName) bool { return IsNPU(name) || isCXI(name) }) != 0 {
			return true
		}
		if provider, _ := c.Variable("FI_PROVIDER"); provider != nil && strings.Contains(strings.ToLower(provider.Value), "cxi") {
			return true
		}
	}
	return slices.ContainsFunc(role.Spec.Volumes, func(volume corev1.Volume) bool {
		return volume.ConfigMap != nil && strings.HasPrefix(volume.ConfigMap.Name, RingsPrefix)
	})
}
