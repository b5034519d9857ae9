package workload

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// RayJobSpec is the part of a RayJob that rules read.
type RayJobSpec struct {
	Suspend                  bool                    `json:"suspend"`
	ManagedBy                string                  `json:"managedBy"`
	ShutdownAfterJobFinishes bool                    `json:"shutdownAfterJobFinishes"`
	ActiveDeadlineSeconds    *int64                  `json:"activeDeadlineSeconds"`
	ClusterSelector          map[string]string       `json:"clusterSelector"`
	Entrypoint               string                  `json:"entrypoint"`
	SubmissionMode           string                  `json:"submissionMode"`
	TTLSecondsAfterFinished  int32                   `json:"ttlSecondsAfterFinished"`
	SubmitterPodTemplate     *corev1.PodTemplateSpec `json:"submitterPodTemplate"`
	RayClusterSpec           *struct {
		HeadGroupSpec struct {
			Template corev1.PodTemplateSpec `json:"template"`
		} `json:"headGroupSpec"`
		WorkerGroupSpecs []struct {
			GroupName   string                 `json:"groupName"`
			Replicas    *int32                 `json:"replicas"`
			MinReplicas *int32                 `json:"minReplicas"`
			MaxReplicas *int32                 `json:"maxReplicas"`
			NumOfHosts  *int32                 `json:"numOfHosts"`
			Template    corev1.PodTemplateSpec `json:"template"`
		} `json:"workerGroupSpecs"`
	} `json:"rayClusterSpec"`
}

func adaptRay(object *manifest.Object) (*Workload, error) {
	decoded, err := manifest.Decode[job[RayJobSpec]](object)
	if err != nil {
		return nil, err
	}
	spec := &decoded.Spec
	w := &Workload{
		ObjectMeta: decoded.Metadata, Ray: spec,
		SuspendPath: SpecPath.Field("suspend"), Suspended: spec.Suspend, ManagedBy: spec.ManagedBy,
	}
	cluster, path := spec.RayClusterSpec, SpecPath.Field("rayClusterSpec")
	if cluster == nil {
		return w, nil
	}
	head := newRole("head", 1, &cluster.HeadGroupSpec.Template, path.Field("headGroupSpec"))
	head.controllerLabels = rayLabels("head", "headgroup")
	w.Roles = append(w.Roles, head)
	for i := range cluster.WorkerGroupSpecs {
		group := &cluster.WorkerGroupSpecs[i]
		pods := count(group.Replicas, 0) * count(group.NumOfHosts, 1)
		role := newRole(group.GroupName, pods, &group.Template, path.Field("workerGroupSpecs").Index(i))
		role.controllerLabels = rayLabels("worker", group.GroupName)
		w.Roles = append(w.Roles, role)
	}
	return w, nil
}

func rayLabels(nodeType, group string) func() map[string]string {
	return func() map[string]string {
		return map[string]string{
			"ray.io/node-type": nodeType, "ray.io/group": group, "ray.io/is-ray-node": "yes",
			"ray.io/cluster": Varies, "ray.io/identifier": Varies,
			"app.kubernetes.io/name": Varies, "app.kubernetes.io/created-by": Varies,
		}
	}
}
