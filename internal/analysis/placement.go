package analysis

import (
	"strings"

	mpi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// ScopeLabels are the keys of the labels by which a controller marks a job's pods.
type ScopeLabels struct {
	// Job has another value in each job; Role, in each role. Role is "" for a kind with one role.
	Job, Role string
}

var scopeLabels = map[workload.Kind]ScopeLabels{
	workload.VolcanoJob:  {vcbatch.JobNameKey, vcbatch.TaskSpecKey},
	workload.MPIJob:      {mpi.JobNameLabel, mpi.JobRoleLabel},
	workload.PyTorchJob:  {mpi.JobNameLabel, mpi.ReplicaTypeLabel},
	workload.AscendJob:   {mpi.JobNameLabel, mpi.ReplicaTypeLabel},
	workload.JobSet:      {"jobset.sigs.k8s.io/jobset-name", "jobset.sigs.k8s.io/replicatedjob-name"},
	workload.RayJob:      {"ray.io/cluster", "ray.io/group"},
	workload.BatchJob:    {Job: batchv1.JobNameLabel},
	workload.Deployment:  {Job: appsv1.DefaultDeploymentUniqueLabelKey},
	workload.StatefulSet: {Job: appsv1.ControllerRevisionHashLabelKey},
}

// ScopeLabelsOf returns them for a job's kind.
func ScopeLabelsOf(w *workload.Workload) ScopeLabels { return scopeLabels[w.Kind] }

// HasOwnPlacement reports whether the user has said how a role's pods lie towards each other.
// Choosing a class of node, with a node selector or node affinity, does not say that.
func HasOwnPlacement(role *workload.Role) bool {
	pod := role.Spec
	if len(pod.TopologySpreadConstraints) > 0 || pod.NodeName != "" ||
		pod.Affinity != nil && (pod.Affinity.PodAffinity != nil || pod.Affinity.PodAntiAffinity != nil) {
		return true
	}
	for key := range role.Template.Annotations {
		if strings.HasPrefix(key, KueuePrefix+"podset-") {
			return true
		}
	}
	volcano := role.Workload.Volcano
	if volcano == nil {
		return false
	}
	_, task := role.Path.Split()
	return volcano.NetworkTopology != nil || volcano.Tasks[task.Index].PartitionPolicy != nil ||
		role.Workload.Annotations["volcano.sh/task-topology-affinity"] != "" || role.Workload.Annotations["volcano.sh/task-topology-anti-affinity"] != ""
}
