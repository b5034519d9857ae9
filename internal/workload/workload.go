// Package workload presents every job kind in one shape, so that a rule about pods is written once.
package workload

import (
	"iter"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// Kind is a kind of job. Volcano's and Kubernetes' own are both called Job in a manifest.
type Kind string

// The kinds that have an adapter.
const (
	VolcanoJob  Kind = "VolcanoJob"
	MPIJob      Kind = "MPIJob"
	AscendJob   Kind = "AscendJob"
	BatchJob    Kind = "Job"
	JobSet      Kind = "JobSet"
	PyTorchJob  Kind = "PyTorchJob"
	TrainJob    Kind = "TrainJob"
	RayJob      Kind = "RayJob"
	Deployment  Kind = "Deployment"
	StatefulSet Kind = "StatefulSet"
)

// Paths that every kind shares.
var (
	MetadataPath    = manifest.Root.Field("metadata")
	LabelsPath      = MetadataPath.Field("labels")
	AnnotationsPath = MetadataPath.Field("annotations")
	SpecPath        = manifest.Root.Field("spec")
)

// Workload is a job with upstream's defaults applied. Rules read it and never change it.
type Workload struct {
	metav1.ObjectMeta
	Kind  Kind
	Roles []*Role
	// InheritsLabels marks a batch Job with no labels written: the API server gives it its template's.
	InheritsLabels bool

	// SuspendPath is Root for a kind that cannot be suspended.
	SuspendPath manifest.Path
	Suspended   bool
	// ManagedBy names the controller that runs the job in place of the usual one.
	ManagedBy string

	// The one that matches Kind is set.
	Volcano *Volcano
	MPI     *MPI
	Ascend  *AscendJobSpec
	Batch   *BatchJobSpec
	JobSet  *JobSetSpec
	PyTorch *PyTorchJobSpec
	Train   *TrainJobSpec
	Ray     *RayJobSpec

	Memo Memo
}

// API names a kind as the API server serves it.
type API struct {
	Kind                           Kind
	APIVersion, KindName, Resource string
	adapt                          func(*manifest.Object) (*Workload, error)
}

// APIs lists every kind that has an adapter.
var APIs = []API{
	{VolcanoJob, "batch.volcano.sh/v1alpha1", "Job", "jobs", adaptVolcano},
	{MPIJob, "kubeflow.org/v2beta1", "MPIJob", "mpijobs", adaptMPI},
	{AscendJob, "mindxdl.gitee.com/v1", "AscendJob", "ascendjobs", adaptAscend},
	{BatchJob, "batch/v1", "Job", "jobs", adaptBatch},
	{JobSet, "jobset.x-k8s.io/v1alpha2", "JobSet", "jobsets", adaptJobSet},
	{PyTorchJob, "kubeflow.org/v1", "PyTorchJob", "pytorchjobs", adaptPyTorch},
	{TrainJob, "trainer.kubeflow.org/v1alpha1", "TrainJob", "trainjobs", adaptTrain},
	{RayJob, "ray.io/v1", "RayJob", "rayjobs", adaptRay},
	{Deployment, "apps/v1", "Deployment", "deployments", adaptDeployment},
	{StatefulSet, "apps/v1", "StatefulSet", "statefulsets", adaptStatefulSet},
}

// APIOf returns the API of an object, or nil if it is not a job.
func APIOf(id manifest.Identity) *API {
	for i := range APIs {
		if api := &APIs[i]; api.KindName == id.Kind && api.APIVersion == id.APIVersion {
			return api
		}
	}
	return nil
}

// From adapts an object. It returns nil, and no error, for an object that is not a job.
func From(object *manifest.Object) (*Workload, error) {
	api := APIOf(object.Identity)
	if api == nil {
		return nil, nil
	}
	w, err := api.adapt(object)
	if err != nil {
		return nil, err
	}
	w.Kind, w.Namespace = api.Kind, object.Namespace
	for _, role := range w.Roles {
		role.link(w)
	}
	return w, nil
}

// job is the outline of a kind whose Go types we do not import.
type job[Spec any] struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     Spec              `json:"spec"`
}

// generatedSuffix stands in for the five random characters that the API server adds to generateName.
const generatedSuffix = "xxxxx"

func finalName(meta *metav1.ObjectMeta) string {
	if meta.Name != "" || meta.GenerateName == "" {
		return meta.Name
	}
	return meta.GenerateName[:min(len(meta.GenerateName), 63-len(generatedSuffix))] + generatedSuffix
}

// FinalName is the name, or one of the shape and length that generateName will give.
func (w *Workload) FinalName() string { return finalName(&w.ObjectMeta) }

// NamePath is the field that decides the name.
func (w *Workload) NamePath() manifest.Path {
	if w.GenerateName != "" && (w.Name == "" || w.ResourceVersion == "" && len(w.Name) == len(w.GenerateName)+len(generatedSuffix)) {
		return MetadataPath.Field("generateName")
	}
	return MetadataPath.Field("name")
}

// Pods is how many pods run at once.
func (w *Workload) Pods() int64 {
	var total int64
	for _, role := range w.Roles {
		total += max(role.Replicas, 0)
	}
	return total
}

// Role returns the role of that name, or nil.
func (w *Workload) Role(name string) *Role {
	for _, role := range w.Roles {
		if role.Name == name {
			return role
		}
	}
	return nil
}

// Containers yields the containers of every role, init containers included.
func (w *Workload) Containers() iter.Seq[*Container] {
	return func(yield func(*Container) bool) {
		for _, role := range w.Roles {
			for _, container := range role.All {
				if !yield(container) {
					return
				}
			}
		}
	}
}
