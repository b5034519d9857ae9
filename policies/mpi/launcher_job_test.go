package mpi_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
	"github.com/hpcpolicy/hpcpolicy/policies"
)

// launcherJob is the batch Job that the operator makes, less its owner reference, which proves nothing.
func launcherJob(t *testing.T, mpiJob []byte) []byte {
	t.Helper()
	parent, err := workload.From(ruletest.Inputs(t, mpiJob)[0].Object)
	require.NoError(t, err)
	template := parent.MPI.Launcher.Template.DeepCopy()
	template.Labels = parent.MPI.Launcher.PodLabels()
	maps.DeleteFunc(template.Labels, func(_, value string) bool { return value == workload.Varies })
	pod, main := &template.Spec, &template.Spec.Containers[0]
	pod.RestartPolicy = parent.MPI.Launcher.RestartPolicy
	variable := map[string]string{"OpenMPI": "OMPI_MCA_orte_default_hostfile", "Intel": "I_MPI_HYDRA_HOST_FILE", "MPICH": "HYDRA_HOST_FILE"}
	main.Env = append(main.Env, corev1.EnvVar{Name: variable[string(parent.MPI.Spec.MPIImplementation)], Value: analysis.OperatorHostfile})
	main.VolumeMounts = append(main.VolumeMounts,
		corev1.VolumeMount{Name: "ssh-auth", MountPath: parent.MPI.Spec.SSHAuthMountPath}, corev1.VolumeMount{Name: "mpi-job-config", MountPath: "/etc/mpi"})
	pod.Volumes = append(pod.Volumes,
		corev1.Volume{Name: "ssh-auth", VolumeSource: corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: "solver-ssh"}}},
		corev1.Volume{Name: "mpi-job-config", VolumeSource: corev1.VolumeSource{
			ConfigMap: &corev1.ConfigMapVolumeSource{LocalObjectReference: corev1.LocalObjectReference{Name: "solver-config"}},
		}})
	text, err := json.Marshal(batchv1.Job{
		TypeMeta:   metav1.TypeMeta{APIVersion: "batch/v1", Kind: "Job"},
		ObjectMeta: metav1.ObjectMeta{Name: "solver-launcher"},
		Spec:       batchv1.JobSpec{Template: *template},
	})
	require.NoError(t, err)
	return text
}

func errorsOf(t *testing.T, text []byte) []string {
	t.Helper()
	var found []string
	for _, f := range ruletest.Lint(t, nil, policies.All(), text) {
		if f.Severity == rule.Error {
			found = append(found, ruletest.Describe(f))
		}
	}
	return found
}

func TestTheLauncherJobOfAnAdmittedMPIJobPassesAlone(t *testing.T) {
	const (
		provider = "env: [{name: FI_PROVIDER, value: cxi}]"
		device   = "resources: {limits: {smarter-devices/cxi0: 1}}"
		image    = "image: example.com/solver:1.0"
		workers  = "Worker: {replicas: 2, template: {spec: {containers: [{name: worker, " + image + ", " + provider + ", " + device + "}]}}}"
	)
	choices := [][]string{
		{"mpiImplementation: OpenMPI", "mpiImplementation: Intel", "mpiImplementation: MPICH", "runLauncherAsWorker: true"},
		{
			"[mpirun, -x, FI_PROVIDER=cxi, app]", "[mpirun, -H, localhost, app]", "[mpiexec, -f, /work/hosts, app]",
			"[sh, -c, 'mpirun $FLAGS -genv FI_PROVIDER cxi app']", "[/opt/run.sh]",
		},
		{"workingDir: /work", provider, provider + ", " + device},
		{"", "{name: probe, " + image + ", " + provider + "}"},
		{"", workers},
	}
	admitted, refused := 0, 0
	for _, picked := range combinations(choices) {
		job := fmt.Appendf(nil, "{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, metadata: {name: solver}, spec: {%s, mpiReplicaSpecs: {"+
			"Launcher: {template: {spec: {containers: [{name: launcher, "+image+", command: %s, %s}, %s]}}}, %s}}}",
			picked[0], picked[1], picked[2], picked[3], picked[4])
		if len(errorsOf(t, job)) > 0 {
			refused++
			continue
		}
		admitted++
		assert.Empty(t, errorsOf(t, launcherJob(t, job)), "%s", job)
	}
	assert.Greater(t, admitted, refused)
	assert.Positive(t, refused)
}

func combinations(choices [][]string) [][]string {
	if len(choices) == 0 {
		return [][]string{nil}
	}
	var all [][]string
	for _, rest := range combinations(choices[1:]) {
		for _, first := range choices[0] {
			all = append(all, slices.Concat([]string{first}, rest))
		}
	}
	return all
}
