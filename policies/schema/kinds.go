package schema

import (
	"reflect"

	mpi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// object is a whole manifest. Its status is the server's to write, and is ignored on create.
type object[Spec any] struct {
	metav1.TypeMeta
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     Spec              `json:"spec"`
	Status   unchecked         `json:"status"`
}

// kind is how an API server treats one kind of object.
type kind struct {
	job     workload.Kind
	goType  func() reflect.Type
	checks  enforcer
	builtIn bool
	// exact marks a CRD that the tests compare with, field by field.
	exact bool
	// reencoded marks a kind whose own mutating webhook, where it is installed, writes the pod
	// templates anew before the schema is checked. That mends a few slips.
	reencoded bool
	// hallmark is a field of the spec that shows what a document was meant to be.
	hallmark string
}

var kinds = []kind{
	{job: workload.VolcanoJob, goType: reflect.TypeFor[object[vcbatch.JobSpec]], checks: byCRD, exact: true, reencoded: true, hallmark: "tasks"},
	{job: workload.MPIJob, goType: reflect.TypeFor[object[mpi.MPIJobSpec]], checks: byCRD, exact: true, hallmark: "mpiReplicaSpecs"},
	{job: workload.PyTorchJob, goType: reflect.TypeFor[object[workload.PyTorchJobSpec]], checks: byCRD, hallmark: "pytorchReplicaSpecs"},
	{job: workload.JobSet, goType: reflect.TypeFor[object[workload.JobSetSpec]], checks: byCRD, reencoded: true, hallmark: "replicatedJobs"},
	{job: workload.TrainJob, goType: reflect.TypeFor[object[workload.TrainJobSpec]], checks: byCRD, reencoded: true, hallmark: "runtimeRef"},
	{job: workload.RayJob, goType: reflect.TypeFor[object[workload.RayJobSpec]], checks: byCRD, hallmark: "rayClusterSpec"},
	// Its CRD varies between releases, so it is held only to what its pods must meet.
	{job: workload.AscendJob, goType: reflect.TypeFor[object[workload.AscendJobSpec]], checks: byKubernetes, hallmark: "replicaSpecs"},
	{job: workload.BatchJob, goType: reflect.TypeFor[object[workload.BatchJobSpec]], checks: byKubernetes, builtIn: true, hallmark: "template"},
	{job: workload.Deployment, goType: reflect.TypeFor[object[appsv1.DeploymentSpec]], checks: byKubernetes, builtIn: true},
	{job: workload.StatefulSet, goType: reflect.TypeFor[object[appsv1.StatefulSetSpec]], checks: byKubernetes, builtIn: true},
}

var configMap = kind{goType: reflect.TypeFor[corev1.ConfigMap], checks: byKubernetes, builtIn: true}

// kindOf returns nil for an object whose schema is not ours to check.
func kindOf(id manifest.Identity) *kind {
	if id.Kind == "ConfigMap" && id.APIVersion == "v1" {
		return &configMap
	}
	if api := workload.APIOf(id); api != nil {
		return kindFor(api.Kind)
	}
	return nil
}

func kindFor(job workload.Kind) *kind {
	for i := range kinds {
		if kinds[i].job == job {
			return &kinds[i]
		}
	}
	return nil
}
