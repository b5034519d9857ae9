package workload

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// replicatedSpec is what a Deployment and a StatefulSet have in common.
type replicatedSpec struct {
	Replicas *int32                 `json:"replicas"`
	Template corev1.PodTemplateSpec `json:"template"`
}

func adaptDeployment(object *manifest.Object) (*Workload, error) {
	return adaptReplicated(object, appsv1.DefaultDeploymentUniqueLabelKey)
}

func adaptStatefulSet(object *manifest.Object) (*Workload, error) {
	return adaptReplicated(object, appsv1.ControllerRevisionHashLabelKey, appsv1.StatefulSetPodNameLabel, appsv1.PodIndexLabel)
}

func adaptReplicated(object *manifest.Object, labelKeys ...string) (*Workload, error) {
	decoded, err := manifest.Decode[job[replicatedSpec]](object)
	if err != nil {
		return nil, err
	}
	role := newRole("main", count(decoded.Spec.Replicas, 1), &decoded.Spec.Template, SpecPath)
	role.controllerLabels = func() map[string]string {
		labels := make(map[string]string)
		for _, key := range labelKeys {
			labels[key] = Varies
		}
		return labels
	}
	return &Workload{ObjectMeta: decoded.Metadata, Roles: []*Role{role}}, nil
}
