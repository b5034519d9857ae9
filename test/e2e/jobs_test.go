//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// job is a job in a namespace of its own.
type job struct {
	*unstructured.Unstructured
	site *site
	// workload is nil for a kind that no cluster serves.
	workload *workload.Workload
}

func (s *site) newNamespace(t *testing.T) string {
	name := fmt.Sprintf("case-%d", s.namespaces.Add(1))
	s.addNamespace(t, name)
	return name
}

// prepare creates what a job refers to, in a new namespace, and returns the job unsubmitted.
// Objects that have no namespace get its name as a suffix, so that cases can run side by side.
func (s *site) prepare(t *testing.T, subject *manifest.Object, others ...*manifest.Object) *job {
	t.Helper()
	namespace := s.newNamespace(t)
	var renames []string
	for _, other := range others {
		if kind, ok := inventory.KindOf(other.Identity); ok && !kind.Namespaced && kind != inventory.Namespace {
			renames = append(renames, `:"`+other.Name+`"`, `:"`+other.Name+"-"+namespace+`"`)
		}
	}
	localise := func(object *manifest.Object) *unstructured.Unstructured {
		local := &unstructured.Unstructured{}
		require.NoError(t, local.UnmarshalJSON([]byte(strings.NewReplacer(renames...).Replace(string(object.JSON())))))
		local.SetNamespace(namespace)
		return local
	}
	for _, other := range others {
		object := localise(other)
		if other.Kind == inventory.Namespace.Name {
			for key, value := range object.GetLabels() {
				s.kubectl(t, "", "label", "namespace", namespace, key+"="+value)
			}
			continue
		}
		require.NoError(t, s.create(t, object))
		if other.Kind == inventory.VolcanoQueue.Name {
			s.await(t, "the Queue to get a state", func() error {
				err := s.Client.Get(t.Context(), client.ObjectKeyFromObject(object), object)
				state, _, _ := unstructured.NestedString(object.Object, "status", "state")
				return expect(state != "", "it has none (%v)", err)
			})
		}
	}
	j := &job{Unstructured: localise(subject), site: s}
	j.workload, _ = workload.From(subject)
	if !slices.ContainsFunc(others, func(other *manifest.Object) bool { return other.Kind == inventory.LocalQueue.Name }) {
		j.addLocalQueue(t, strings.Contains(string(subject.JSON()), analysis.KueuePrefix+"podset-"))
	}
	if j.workload != nil && j.workload.Volcano != nil {
		j.addStorage(t)
	}
	return j
}

// addStorage supplies the claims that a Volcano Job names, and a volume for each of its claims.
func (j *job) addStorage(t *testing.T) {
	size := corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Pi")}
	modes := []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce, corev1.ReadWriteMany, corev1.ReadOnlyMany}
	for _, volume := range j.workload.Volcano.Volumes {
		require.NoError(t, j.site.Client.Create(t.Context(), &corev1.PersistentVolume{
			ObjectMeta: metav1.ObjectMeta{GenerateName: "disk-"},
			Spec: corev1.PersistentVolumeSpec{Capacity: size, AccessModes: modes, PersistentVolumeSource: corev1.PersistentVolumeSource{
				HostPath: &corev1.HostPathVolumeSource{Path: "/data"},
			}},
		}))
		if len(validation.IsDNS1123Subdomain(volume.VolumeClaimName)) == 0 {
			require.NoError(t, client.IgnoreAlreadyExists(j.site.Client.Create(t.Context(), &corev1.PersistentVolumeClaim{
				ObjectMeta: metav1.ObjectMeta{Namespace: j.GetNamespace(), Name: volume.VolumeClaimName},
				Spec:       corev1.PersistentVolumeClaimSpec{AccessModes: modes, Resources: corev1.VolumeResourceRequirements{Requests: size}},
			})))
		}
	}
}

func (j *job) addLocalQueue(t *testing.T, wantsTopology bool) {
	name, clusterQueue := j.GetLabels()[analysis.QueueLabel], "plain"
	if wantsTopology {
		clusterQueue = "racked"
	}
	if len(validation.IsDNS1123Subdomain(name)) == 0 {
		queue := fmt.Sprintf("{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: %q}, spec: {clusterQueue: %s}}", name, clusterQueue)
		j.site.kubectl(t, queue, "create", "--validate=false", "--namespace="+j.GetNamespace(), "-f=-")
	}
}

// submit creates the job as kubectl does, and has it deleted when the test ends.
func (j *job) submit(t *testing.T) error {
	err := j.site.create(t, j.Unstructured, client.FieldValidation(metav1.FieldValidationStrict))
	if err == nil {
		t.Cleanup(func() {
			require.NoError(t, client.IgnoreNotFound(j.site.Client.Delete(context.Background(), j.Unstructured, client.PropagationPolicy(metav1.DeletePropagationBackground))))
		})
	}
	return err
}

// start submits a sound job and waits for its pods. It tries again if refused, as a webhook may not yet know of a new queue.
func (j *job) start(t *testing.T) []*corev1.Pod {
	t.Helper()
	j.site.await(t, "the job to be accepted", func() error { return j.submit(t) })
	return j.awaitPods(t)
}

func (j *job) awaitPods(t *testing.T) []*corev1.Pod {
	t.Helper()
	defer func() {
		if t.Failed() {
			t.Log(j.complaints(t))
		}
	}()
	j.site.await(t, "the job to run", func() error { return j.runs(t) })
	return j.site.boundPods(j.GetNamespace())
}

func (j *job) refresh(t *testing.T) error {
	return j.site.Client.Get(t.Context(), client.ObjectKeyFromObject(j), j.Unstructured)
}

// runs is nil once every pod that the manifest describes is bound. For a kind whose operator is not here, it is nil once Kueue has let it start.
func (j *job) runs(t *testing.T) error {
	w := j.workload
	if w == nil {
		return errors.New("it is not a job that any controller here knows")
	}
	if w.Kind == workload.JobSet || w.Kind == workload.RayJob {
		require.NoError(t, j.refresh(t))
		return expect(!j.suspended(), "it is suspended")
	}
	wanted := w.Pods()
	if w.MPI != nil {
		for key, replica := range w.MPI.Written.MPIReplicaSpecs {
			if replica != nil && w.Role(string(key)) == nil {
				wanted += int64(ptr.Deref(replica.Replicas, 1))
			}
		}
	}
	bound := len(j.site.boundPods(j.GetNamespace()))
	return expect(bound > 0 && int64(bound) >= wanted, "%d of %d pods are bound", bound, wanted)
}

// complaints is some of what the controllers have said against the job.
func (j *job) complaints(t *testing.T) string {
	var events corev1.EventList
	require.NoError(t, j.site.Client.List(t.Context(), &events, client.InNamespace(j.GetNamespace()), client.MatchingFields{"type": corev1.EventTypeWarning}))
	var messages []string
	for _, event := range events.Items {
		messages = append(messages, event.Message)
	}
	slices.Sort(messages)
	messages = slices.Compact(messages)
	return strings.Join(messages[:min(len(messages), 5)], "\n")
}

func (s *site) boundPods(namespace string) []*corev1.Pod {
	pods, _ := s.pods.Pods(namespace).List(labels.Everything())
	return slices.DeleteFunc(pods, func(pod *corev1.Pod) bool { return pod.Spec.NodeName == "" })
}

func expect(holds bool, otherwise string, args ...any) error {
	if holds {
		return nil
	}
	return fmt.Errorf(otherwise, args...)
}
