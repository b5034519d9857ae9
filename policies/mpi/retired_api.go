package mpi

import (
	mpiapi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// RetiredAPI reads the document, since only v2beta1 becomes a Workload.
var RetiredAPI = rule.Rule{
	ID:       "mpi-retired-api-version",
	Severity: rule.Warning,
	Summary:  "An MPIJob is written for kubeflow.org/v2beta1.",
	Why: "The MPI Operator serves no other version, so kubectl finds no such kind. It is a warning because a cluster may still run a 0.2 release, or a vendor's fork. " +
		"kubeflow.org/v1 is another schema, which the Training Operator serves: such a job is not checked, and gets a note that says so.",
	Source:    "kubeflow/mpi-operator: manifests/base/kubeflow.org_mpijobs.yaml",
	FilesOnly: true,
	CheckDocument: func(p *rule.Pass) {
		if p.Object.Kind != mpiapi.Kind {
			return
		}
		at := manifest.Root.Field("apiVersion")
		switch version := p.Object.APIVersion; version {
		case "kubeflow.org/v1alpha1", "kubeflow.org/v1alpha2":
			p.Reportf(at, "the MPI Operator no longer serves %s", version).
				Helpf("port the job to kubeflow.org/v2beta1, where cleanPodPolicy is under runPolicy and the workers' image needs sshd")
		case "kubeflow.org/v1":
			p.Reportf(at, "an MPIJob of %s is the Training Operator's, and was not checked", version).As(rule.Note).
				Helpf("for the MPI Operator, port it to kubeflow.org/v2beta1")
		}
	},
}
