package jobs

import (
	mpi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"
)

// Volcano starts a Volcano Job with one task, "worker".
func Volcano(name string) *Job {
	return newJob("batch.volcano.sh/v1alpha1", "Job", name, func(roles []*role) any {
		var spec vcbatch.JobSpec
		for _, r := range roles {
			spec.Tasks = append(spec.Tasks, vcbatch.TaskSpec{Name: r.name, Replicas: r.replicas, Template: r.template})
		}
		return spec
	}).Role("worker")
}

// MPI starts an MPIJob with a launcher and one worker, which is the last role.
func MPI(name string) *Job {
	return newJob("kubeflow.org/v2beta1", "MPIJob", name, func(roles []*role) any {
		spec := mpi.MPIJobSpec{MPIReplicaSpecs: map[mpi.MPIReplicaType]*mpi.ReplicaSpec{}}
		for _, r := range roles {
			spec.MPIReplicaSpecs[mpi.MPIReplicaType(r.name)] = &mpi.ReplicaSpec{Replicas: &r.replicas, Template: r.template}
		}
		return spec
	}).Role("Launcher").Role("Worker")
}

// Batch starts a batch Job.
func Batch(name string) *Job {
	return newJob("batch/v1", "Job", name, func(roles []*role) any {
		return batchv1.JobSpec{Parallelism: &roles[0].replicas, Template: roles[0].template}
	}).Role("main")
}

// Deployment starts a Deployment.
func Deployment(name string) *Job {
	return newJob("apps/v1", "Deployment", name, func(roles []*role) any {
		template := roles[0].template
		template.Spec.RestartPolicy = corev1.RestartPolicyAlways
		return appsv1.DeploymentSpec{Replicas: &roles[0].replicas, Template: template, Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": name}}}
	}).Role("main").PodLabel("app", name)
}
