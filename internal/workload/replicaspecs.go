package workload

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// ReplicaSpec is a role in Kubeflow's common API, which PyTorchJob and AscendJob both use.
type ReplicaSpec struct {
	Replicas      *int32                 `json:"replicas"`
	Template      corev1.PodTemplateSpec `json:"template"`
	RestartPolicy string                 `json:"restartPolicy"`
}

// RunPolicy is the part of Kubeflow's common run policy that rules read.
type RunPolicy struct {
	Suspend               bool   `json:"suspend"`
	ManagedBy             string `json:"managedBy"`
	BackoffLimit          *int32 `json:"backoffLimit"`
	ActiveDeadlineSeconds *int64 `json:"activeDeadlineSeconds"`
	SchedulingPolicy      *struct {
		MinAvailable *int32 `json:"minAvailable"`
		Queue        string `json:"queue"`
	} `json:"schedulingPolicy"`
}

// PyTorchJobSpec is the part of a PyTorchJob that rules read.
type PyTorchJobSpec struct {
	RunPolicy     RunPolicy               `json:"runPolicy"`
	ReplicaSpecs  map[string]*ReplicaSpec `json:"pytorchReplicaSpecs"`
	NprocPerNode  string                  `json:"nprocPerNode"`
	ElasticPolicy *struct {
		MinReplicas *int32 `json:"minReplicas"`
		MaxReplicas *int32 `json:"maxReplicas"`
		Metrics     []any  `json:"metrics"`
	} `json:"elasticPolicy"`
}

// AscendJobSpec is the part of an AscendJob that rules read.
type AscendJobSpec struct {
	RunPolicy     RunPolicy               `json:"runPolicy"`
	SchedulerName string                  `json:"schedulerName"`
	SuccessPolicy string                  `json:"successPolicy"`
	ReplicaSpecs  map[string]*ReplicaSpec `json:"replicaSpecs"`
}

func adaptPyTorch(object *manifest.Object) (*Workload, error) {
	decoded, err := manifest.Decode[job[PyTorchJobSpec]](object)
	if err != nil {
		return nil, err
	}
	spec := &decoded.Spec
	w := &Workload{
		ObjectMeta: decoded.Metadata, PyTorch: spec,
		SuspendPath: SpecPath.Field("runPolicy", "suspend"), Suspended: spec.RunPolicy.Suspend, ManagedBy: spec.RunPolicy.ManagedBy,
	}
	addReplicaRoles(w, spec.ReplicaSpecs, "pytorchReplicaSpecs", corev1.RestartPolicyOnFailure)
	return w, nil
}

func adaptAscend(object *manifest.Object) (*Workload, error) {
	decoded, err := manifest.Decode[job[AscendJobSpec]](object)
	if err != nil {
		return nil, err
	}
	w := &Workload{ObjectMeta: decoded.Metadata, Ascend: &decoded.Spec}
	addReplicaRoles(w, decoded.Spec.ReplicaSpecs, "replicaSpecs", corev1.RestartPolicyNever)
	return w, nil
}

func addReplicaRoles(w *Workload, specs map[string]*ReplicaSpec, field string, defaultRestart corev1.RestartPolicy) {
	for _, name := range slices.Sorted(maps.Keys(specs)) {
		replica := specs[name]
		if replica == nil {
			continue
		}
		role := newRole(name, count(replica.Replicas, 1), &replica.Template, SpecPath.Field(field, name))
		switch role.RestartPolicy = corev1.RestartPolicy(replica.RestartPolicy); replica.RestartPolicy {
		case "":
			role.RestartPolicy = defaultRestart
		case "ExitCode":
			role.RestartPolicy = corev1.RestartPolicyNever
		}
		role.controllerLabels = func() map[string]string { return kubeflowLabels(w, name) }
		w.Roles = append(w.Roles, role)
	}
}

func kubeflowLabels(w *Workload, roleName string) map[string]string {
	prefixes := []string{"training.kubeflow.org/"}
	labels := make(map[string]string)
	if w.Kind == AscendJob {
		// Its operator builds on a release of the common API that still wrote unprefixed keys too.
		prefixes = append(prefixes, "")
		labels["group-name"] = Varies
	}
	for _, prefix := range prefixes {
		labels[prefix+"job-name"] = orVaries(w.Name)
		labels[prefix+"replica-type"] = strings.ToLower(roleName)
		labels[prefix+"replica-index"], labels[prefix+"job-role"], labels[prefix+"operator-name"] = Varies, Varies, Varies
	}
	return labels
}
