// Package jobs builds jobs for tests. Each starts as the smallest sound job of its kind, so that a
// test shows only what it is about:
//
//	jobs.Volcano("train").Replicas(2).Device(jobs.NPU, 8).RankTable()
package jobs

import (
	"encoding/json"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// Devices.
const (
	NPU corev1.ResourceName = "huawei.com/Ascend910"
	GPU corev1.ResourceName = "nvidia.com/gpu"
	CXI corev1.ResourceName = "smarter-devices/cxi0"
)

const ringLabel, ringValue = "ring-controller.atlas", "ascend-910"

// Job is a job being built. The methods about pods change the last role.
type Job struct {
	kind  metav1.TypeMeta
	meta  metav1.ObjectMeta
	roles []*role
	// spec lays the roles out as the kind does.
	spec  func([]*role) any
	edits manifest.Patch
}

type role struct {
	name     string
	replicas int32
	template corev1.PodTemplateSpec
}

func newJob(apiVersion, kind, name string, spec func([]*role) any) *Job {
	return &Job{kind: metav1.TypeMeta{APIVersion: apiVersion, Kind: kind}, meta: metav1.ObjectMeta{Name: name, Namespace: "default"}, spec: spec}
}

func (j *Job) last() *role { return j.roles[len(j.roles)-1] }

func (j *Job) container() *corev1.Container { return &j.last().template.Spec.Containers[0] }

// In sets the namespace.
func (j *Job) In(namespace string) *Job {
	j.meta.Namespace = namespace
	return j
}

// GenerateName makes the name a prefix.
func (j *Job) GenerateName() *Job {
	j.meta.Name, j.meta.GenerateName = "", j.meta.Name+"-"
	return j
}

// Label labels the job.
func (j *Job) Label(key, value string) *Job {
	metav1.SetMetaDataLabel(&j.meta, key, value)
	return j
}

// Annotate annotates the job.
func (j *Job) Annotate(key, value string) *Job {
	metav1.SetMetaDataAnnotation(&j.meta, key, value)
	return j
}

// Queue names a Kueue queue.
func (j *Job) Queue(name string) *Job { return j.Label("kueue.x-k8s.io/queue-name", name) }

// ChildOf gives the job a controller.
func (j *Job) ChildOf(apiVersion, kind string) *Job {
	j.meta.OwnerReferences = []metav1.OwnerReference{{APIVersion: apiVersion, Kind: kind, Name: "parent", UID: "1", Controller: new(true)}}
	return j
}

// Role adds a role of one pod.
func (j *Job) Role(name string) *Job {
	pod := corev1.PodSpec{RestartPolicy: corev1.RestartPolicyNever, Containers: []corev1.Container{{Name: "main", Image: "example.com/solver:1.0"}}}
	j.roles = append(j.roles, &role{name, 1, corev1.PodTemplateSpec{Spec: pod}})
	return j
}

// Reverse reverses the order of the roles.
func (j *Job) Reverse() *Job {
	slices.Reverse(j.roles)
	return j
}

// Replicas sizes the role.
func (j *Job) Replicas(n int32) *Job {
	j.last().replicas = n
	return j
}

// PodLabel labels the role's pods.
func (j *Job) PodLabel(key, value string) *Job {
	metav1.SetMetaDataLabel(&j.last().template.ObjectMeta, key, value)
	return j
}

// Command gives the role a shell script to run.
func (j *Job) Command(script string) *Job {
	j.container().Command = []string{"sh", "-c", script}
	return j
}

// Env adds a variable.
func (j *Job) Env(name, value string) *Job {
	j.container().Env = append(j.container().Env, corev1.EnvVar{Name: name, Value: value})
	return j
}

// Request sets a request.
func (j *Job) Request(name corev1.ResourceName, amount int64) *Job {
	setAmount(&j.container().Resources.Requests, name, amount)
	return j
}

// Limit sets a limit.
func (j *Job) Limit(name corev1.ResourceName, amount int64) *Job {
	setAmount(&j.container().Resources.Limits, name, amount)
	return j
}

// Device sets a request and an equal limit.
func (j *Job) Device(name corev1.ResourceName, amount int64) *Job {
	return j.Request(name, amount).Limit(name, amount)
}

func setAmount(list *corev1.ResourceList, name corev1.ResourceName, amount int64) {
	amounts := corev1.ResourceList{}
	maps.Copy(amounts, *list)
	amounts[name], *list = *resource.NewQuantity(amount, resource.DecimalSI), amounts
}

// SpreadOver adds a topology spread constraint that selects one label.
func (j *Job) SpreadOver(key, value string) *Job {
	pod := &j.last().template.Spec
	pod.TopologySpreadConstraints = append(pod.TopologySpreadConstraints, corev1.TopologySpreadConstraint{
		MaxSkew: 1, TopologyKey: corev1.LabelHostname, WhenUnsatisfiable: corev1.DoNotSchedule,
		LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{key: value}},
	})
	return j
}

// RankTable mounts the job's Ascend rank table, and adds the labels that go with it.
func (j *Job) RankTable() *Job { return j.RankTableOf(j.meta.Name) }

// RankTableOf mounts the rank table of a job of that name.
func (j *Job) RankTableOf(name string) *Job {
	source := &corev1.ConfigMapVolumeSource{LocalObjectReference: corev1.LocalObjectReference{Name: "rings-config-" + name}}
	pod := &j.last().template.Spec
	pod.Volumes = append(pod.Volumes, corev1.Volume{Name: "ranks", VolumeSource: corev1.VolumeSource{ConfigMap: source}})
	j.container().VolumeMounts = append(j.container().VolumeMounts, corev1.VolumeMount{Name: "ranks", MountPath: "/user/serverid/devindex/config"})
	return j.Label(ringLabel, ringValue).PodLabel(ringLabel, ringValue)
}

// Set writes any field, at a path as Kubernetes prints it.
func (j *Job) Set(path string, value any) *Job {
	j.edits = append(j.edits, manifest.Set(manifest.ParsePath(path), value))
	return j
}

// Manifest is the job as the engine takes it.
func (j *Job) Manifest() *manifest.Object {
	data := must(json.Marshal(struct {
		metav1.TypeMeta
		Metadata metav1.ObjectMeta `json:"metadata"`
		Spec     any               `json:"spec"`
	}{j.kind, j.meta, j.spec(j.roles)}))
	tree, _, err := j.edits.Apply(must(manifest.ParseJSON(data)))
	return manifest.FromTree(must(tree, err))
}

// Object is the job as a client takes it.
func (j *Job) Object() *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	return must(object, object.UnmarshalJSON(j.Manifest().JSON()))
}

// ConfigMap is the job's rank table, before it is filled in.
func (j *Job) ConfigMap() *corev1.ConfigMap {
	return &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Name: "rings-config-" + j.meta.Name, Namespace: j.meta.Namespace, Labels: map[string]string{ringLabel: ringValue}},
		Data:       map[string]string{"hccl.json": `{"status":"initializing"}`},
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
