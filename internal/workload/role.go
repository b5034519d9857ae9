package workload

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// Varies is the value of a controller's label that differs between pods or cannot be known yet.
const Varies = "\x00varies"

// Role is a set of identical pods: a Volcano task, an MPIJob's workers, a Job's one template.
type Role struct {
	Workload *Workload
	Name     string
	// Replicas is how many of these pods run at once.
	Replicas int64
	Template *corev1.PodTemplateSpec
	// Spec is Template.Spec.
	Spec *corev1.PodSpec
	// RestartPolicy is what the pods get, wherever the kind takes it from.
	RestartPolicy corev1.RestartPolicy

	// Path is the role's own entry: spec.tasks[0], or spec.mpiReplicaSpecs.Worker.
	Path, ReplicasPath, TemplatePath, SpecPath manifest.Path

	// All holds the init containers and then Containers, the main ones.
	All, Containers []*Container

	Memo             Memo
	controllerLabels func() map[string]string
}

// Container is a container with its place.
type Container struct {
	*corev1.Container
	Role *Role
	Path manifest.Path
	Init bool
	Memo Memo
}

func newRole(name string, replicas int64, template *corev1.PodTemplateSpec, path manifest.Path) *Role {
	return &Role{
		Name: name, Replicas: replicas, Template: template, RestartPolicy: template.Spec.RestartPolicy,
		Path: path, ReplicasPath: path.Field("replicas"), TemplatePath: path.Field("template"),
	}
}

func (r *Role) link(w *Workload) {
	r.Workload, r.Spec, r.SpecPath = w, &r.Template.Spec, r.TemplatePath.Field("spec")
	if r.RestartPolicy == "" {
		r.RestartPolicy = corev1.RestartPolicyAlways
	}
	add := func(containers []corev1.Container, field string, init bool) {
		for i := range containers {
			r.All = append(r.All, &Container{Container: &containers[i], Role: r, Path: r.SpecPath.Field(field).Index(i), Init: init})
		}
	}
	add(r.Spec.InitContainers, "initContainers", true)
	add(r.Spec.Containers, "containers", false)
	r.Containers = r.All[len(r.Spec.InitContainers):]
}

// ControllerLabels are the labels that the controller adds to each pod. A value may be Varies.
func (r *Role) ControllerLabels() map[string]string {
	if r.controllerLabels == nil {
		return nil
	}
	return r.controllerLabels()
}

// PodLabels are the template's labels with the controller's laid over them.
func (r *Role) PodLabels() map[string]string {
	labels := make(map[string]string)
	maps.Copy(labels, r.Template.Labels)
	maps.Copy(labels, r.ControllerLabels())
	return labels
}

// Volume returns the template's volume of that name with its path, or nil.
func (r *Role) Volume(name string) (*corev1.Volume, manifest.Path) {
	i := slices.IndexFunc(r.Spec.Volumes, func(volume corev1.Volume) bool { return volume.Name == name })
	if i < 0 {
		return nil, manifest.Root
	}
	return &r.Spec.Volumes[i], r.SpecPath.Field("volumes").Index(i)
}

// Variable returns the last definition of an environment variable, the one that counts, or nil.
func (c *Container) Variable(name string) (*corev1.EnvVar, manifest.Path) {
	for i := len(c.Env) - 1; i >= 0; i-- {
		if c.Env[i].Name == name {
			return &c.Env[i], c.Path.Field("env").Index(i)
		}
	}
	return nil, manifest.Root
}

// Request is what the scheduler reserves: the request, or else the limit.
func (c *Container) Request(name corev1.ResourceName) resource.Quantity {
	if request, ok := c.Resources.Requests[name]; ok {
		return request
	}
	return c.Resources.Limits[name]
}

// ResourcePath is where a resource is written: in limits if it is there, else in requests.
func (c *Container) ResourcePath(name corev1.ResourceName) manifest.Path {
	if _, ok := c.Resources.Limits[name]; ok {
		return c.Path.Field("resources", "limits", string(name))
	}
	return c.Path.Field("resources", "requests", string(name))
}

// orVaries stands in for a value that is not known until the object is created.
func orVaries(value string) string {
	if value == "" {
		return Varies
	}
	return value
}

func count[T int32 | int64](value *T, fallback int64) int64 {
	if value == nil {
		return fallback
	}
	return int64(*value)
}
