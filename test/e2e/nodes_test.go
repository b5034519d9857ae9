//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	nodeCount = 8
	rackLabel = "example.com/rack"
)

// nodeCapacity is so large that no job ever waits for another.
var nodeCapacity = corev1.ResourceList{
	"pods": resource.MustParse("1k"), "cpu": resource.MustParse("10k"), "memory": resource.MustParse("100Ti"), "ephemeral-storage": resource.MustParse("100Ti"),
	"hugepages-2Mi": resource.MustParse("1Ti"), "hugepages-1Gi": resource.MustParse("1Ti"),
	"nvidia.com/gpu": resource.MustParse("1k"), "smarter-devices/cxi0": resource.MustParse("1k"),
}

// addNodes makes Node objects, and does a kubelet's paperwork for them. No container ever runs.
func (s *site) addNodes(t *testing.T) {
	for i := range nodeCount {
		name := fmt.Sprintf("node-%d", i)
		node := &corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{
				corev1.LabelHostname: name, corev1.LabelOSStable: "linux", corev1.LabelArchStable: "amd64",
				corev1.LabelTopologyZone: fmt.Sprintf("zone-%d", i%2), rackLabel: fmt.Sprintf("rack-%d", i%4),
			}},
			Status: corev1.NodeStatus{
				Capacity: nodeCapacity.DeepCopy(), Allocatable: nodeCapacity.DeepCopy(),
				Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}},
			},
		}
		require.NoError(t, s.Client.Create(t.Context(), node))
		// The API server taints each new node as not ready.
		node.Spec.Taints = nil
		require.NoError(t, s.Client.Update(t.Context(), node))
	}
	factory := informers.NewSharedInformerFactory(kubernetes.NewForConfigOrDie(s.Config), 0)
	s.pods = factory.Core().V1().Pods().Lister()
	factory.Start(t.Context().Done())
	t.Cleanup(factory.Shutdown)
	go wait.UntilWithContext(t.Context(), s.tendPods, 200*time.Millisecond)
}

// tendPods reports each bound pod as ready, and lets a deleted one go. A write that fails is tried in the next round.
func (s *site) tendPods(ctx context.Context) {
	for _, pod := range s.boundPods(metav1.NamespaceAll) {
		switch pod = pod.DeepCopy(); {
		case pod.DeletionTimestamp != nil && pod.Status.Phase != corev1.PodFailed:
			pod.Status.Phase = corev1.PodFailed
			_ = s.Client.Status().Update(ctx, pod)
		case pod.DeletionTimestamp != nil:
			_ = s.Client.Delete(ctx, pod, client.GracePeriodSeconds(0), client.Preconditions{UID: &pod.UID})
		case pod.Status.Phase == corev1.PodPending:
			pod.Status.Phase = corev1.PodRunning
			pod.Status.Conditions = append(pod.Status.Conditions, corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionTrue})
			for _, c := range pod.Spec.Containers {
				pod.Status.ContainerStatuses = append(pod.Status.ContainerStatuses, corev1.ContainerStatus{Name: c.Name, Ready: true})
			}
			_ = s.Client.Status().Update(ctx, pod)
		}
	}
}
