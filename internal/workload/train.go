package workload

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// TrainJobSpec is the part of a TrainJob that rules read. Its pods come from a runtime that the
// job only names, so its Workload has no roles.
type TrainJobSpec struct {
	Suspend               bool   `json:"suspend"`
	ManagedBy             string `json:"managedBy"`
	ActiveDeadlineSeconds *int64 `json:"activeDeadlineSeconds"`
	Trainer               struct {
		Image            string                      `json:"image"`
		NumNodes         *int32                      `json:"numNodes"`
		Env              []corev1.EnvVar             `json:"env"`
		NumProcPerNode   intstr.IntOrString          `json:"numProcPerNode"`
		ResourcesPerNode corev1.ResourceRequirements `json:"resourcesPerNode"`
	} `json:"trainer"`
}

func adaptTrain(object *manifest.Object) (*Workload, error) {
	decoded, err := manifest.Decode[job[TrainJobSpec]](object)
	if err != nil {
		return nil, err
	}
	spec := &decoded.Spec
	return &Workload{
		ObjectMeta: decoded.Metadata, Train: spec,
		SuspendPath: SpecPath.Field("suspend"), Suspended: spec.Suspend, ManagedBy: spec.ManagedBy,
	}, nil
}
