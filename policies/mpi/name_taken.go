package mpi

import (
	mpiapi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// NameTaken is a warning, since the other object may be on its way out, or belong to another example.
var NameTaken = rule.Rule{
	ID:       "mpi-name-taken",
	Severity: rule.Warning,
	Summary:  "No Service has an MPIJob's name, and no ConfigMap is named <job>-config.",
	Why:      "The operator needs those names for its own objects. While something else holds one, it makes no pods.",
	Source:   operatorSource,
	Kinds:    mpiJobs,
	Check: func(p *rule.Pass) {
		name := p.Workload.Name
		if name == "" || p.Updating() {
			return
		}
		checkNameFree(p, inventory.Service, name)
		checkNameFree(p, inventory.ConfigMap, name+"-config")
	},
}

func checkNameFree(p *rule.Pass, kind inventory.Kind, name string) {
	result := p.Get(kind, name)
	if result.Status != inventory.Found {
		return
	}
	other := manifest.View[metav1.PartialObjectMetadata](result.Object)
	if other == nil || other.DeletionTimestamp != nil {
		return
	}
	if owner := metav1.GetControllerOfNoCopy(other); owner == nil || owner.Kind != mpiapi.Kind || owner.Name != p.Workload.Name {
		p.Reportf(p.Workload.NamePath(), "the MPI Operator needs the name of the %s %q for its own, and makes no pods while that exists", kind.Name, name).
			Helpf("rename the %s, or the job", kind.Name)
	}
}
