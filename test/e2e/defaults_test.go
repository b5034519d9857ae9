//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
)

func (s *site) prepareFile(t *testing.T, name string) *job {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return s.prepareText(t, text)
}

func (j *job) injected() []string {
	return strings.Split(j.GetAnnotations()[engine.InjectedAnnotation], ",")
}

func (j *job) suspended() bool {
	suspended, _, _ := unstructured.NestedBool(j.Object, strings.Split(j.workload.SuspendPath.String(), ".")...)
	return suspended
}

func requireWorkersSpread(t *testing.T, pods []*corev1.Pod, workers int) {
	t.Helper()
	nodes := sets.New[string]()
	for _, pod := range pods {
		if strings.Contains(pod.Name, "-worker-") {
			assert.Len(t, pod.Spec.TopologySpreadConstraints, 1, pod.Name)
			nodes.Insert(pod.Spec.NodeName)
		}
	}
	assert.Len(t, nodes, workers, "each worker has a node of its own")
}

func (s *site) testVolcanoDefaults(t *testing.T) {
	j := s.prepareFile(t, "volcano.yaml")
	pods := j.start(t)
	assert.Subset(t, j.injected(), []string{"volcano-add-env", "volcano-add-ssh", "spread-add-default"})
	for _, pod := range pods {
		c := pod.Spec.Containers[0]
		index := pod.Name[strings.LastIndexByte(pod.Name, '-')+1:]
		assert.Subset(t, c.Env, []corev1.EnvVar{{Name: "VC_TASK_INDEX", Value: index}, {Name: "VK_TASK_INDEX", Value: index}})
		for volume, path := range map[string]string{"solver-ssh": "/root/.ssh", "solver-svc": "/etc/volcano"} {
			assert.True(t, slices.ContainsFunc(c.VolumeMounts, func(m corev1.VolumeMount) bool { return m.Name == volume && m.MountPath == path }), "%s mounts %s", pod.Name, path)
		}
	}
	requireWorkersSpread(t, pods, 4)
	assert.Equal(t, "secret/solver-ssh\nservice/solver\n", s.kubectl(t, "", "get", "secrets,services,networkpolicies", "--output=name", "--namespace="+j.GetNamespace()))
}

// The launcher's Job names the CXI provider and has no device, which is sound only in a launcher.
func (s *site) testMPIJobWithCXI(t *testing.T) {
	j := s.prepareFile(t, "mpijob-cxi.yaml")
	requireWorkersSpread(t, j.start(t), 4)
	var launcher batchv1.Job
	require.NoError(t, s.Client.Get(t.Context(), client.ObjectKey{Namespace: j.GetNamespace(), Name: "solver-launcher"}, &launcher))
	assert.Contains(t, launcher.Spec.Template.Spec.Containers[0].Env, corev1.EnvVar{Name: "FI_PROVIDER", Value: "cxi"})
	assert.NotContains(t, launcher.Annotations, engine.InjectedAnnotation)
}

func (s *site) testKueueLifeCycle(t *testing.T, file string) {
	j := s.prepareFile(t, file)
	namespace := "--namespace=" + j.GetNamespace()
	require.NoError(t, j.submit(t))
	require.True(t, j.suspended())
	require.Contains(t, j.injected(), "kueue-suspend", "it was hpcpolicy that suspended it")
	for _, pod := range j.awaitPods(t) {
		assert.Equal(t, "linux", pod.Spec.NodeSelector[corev1.LabelOSStable], "Kueue added the flavor's label")
	}

	kueueWorkload := strings.TrimSpace(s.kubectl(t, "", "get", "workloads", "--output=name", namespace))
	s.kubectl(t, "", "patch", kueueWorkload, "--type=merge", `--patch={"spec": {"active": false}}`, namespace)
	s.await(t, "the eviction", func() error {
		require.NoError(t, j.refresh(t))
		left := len(s.boundPods(j.GetNamespace()))
		return expect(j.suspended() && left == 0, "suspended is %t, with %d pods", j.suspended(), left)
	})

	s.kubectl(t, "", "patch", kueueWorkload, "--type=merge", `--patch={"spec": {"active": true}}`, namespace)
	j.awaitPods(t)

	// Foreground deletion puts a finalizer on the job, which an update must then remove.
	s.kubectl(t, "", "delete", j.GetKind(), j.GetName(), "--cascade=foreground", "--wait=false", namespace)
	s.await(t, "the job to go", func() error { return expect(apierrors.IsNotFound(j.refresh(t)), "it has %v", j.GetFinalizers()) })
	s.await(t, "its pods and Workload to go", func() error {
		left := s.kubectl(t, "", "get", "workloads,pods", "--output=name", namespace)
		return expect(left == "", "left: %s", left)
	})
}
