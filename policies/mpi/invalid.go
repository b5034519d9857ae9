package mpi

import (
	"fmt"
	"strings"

	mpiapi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"
	"github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Invalid runs the operator's own validation.
var Invalid = rule.Rule{
	ID:       "mpi-invalid",
	Severity: rule.Error,
	Summary:  "An MPIJob passes the validation that its operator runs after the API server has accepted it.",
	Why:      "The operator records one event, writes no status and never tries again. The job sits there with no pods.",
	Source:   "kubeflow/mpi-operator: pkg/apis/kubeflow/validation/validation.go",
	Kinds:    mpiJobs,
	Check: func(p *rule.Pass) {
		for _, fault := range validation.ValidateMPIJob(p.Workload.MPI.MPIJob) {
			reportInvalid(p, fault)
		}
	},
}

func reportInvalid(p *rule.Pass, fault *field.Error) {
	job, at := p.Workload.MPI, manifest.ParsePath(fault.Field)
	name := strings.TrimPrefix(strings.TrimPrefix(at.String(), "spec."), "mpiReplicaSpecs.")
	switch {
	case name == "metadata.name":
		reportName(p)
	case name == "Launcher" && len(strayKeys(job)) > 0:
		// mpi-replica-key reports the key that was meant for it.
	case name == "Worker.replicas" && job.Written.MPIReplicaSpecs[mpiapi.MPIReplicaTypeWorker].Replicas == nil:
		p.Reportf(at, "Worker.replicas defaults to 0, which the MPI Operator refuses").Helpf("set it to 1 or more")
	case fault.Type == field.ErrorTypeRequired:
		p.Reportf(at, "the job has no %s, so the MPI Operator will not run it", name).Helpf("it %s", fault.Detail)
	case fault.Type == field.ErrorTypeNotSupported:
		p.Reportf(at, "the MPI Operator will not run a job whose %s is %.60q", name, fault.BadValue).
			Helpf("use one of: %s", strings.TrimPrefix(fault.Detail, "supported values: "))
	default:
		p.Reportf(at, "the MPI Operator will not run a job whose %s is %v", name, fault.BadValue).Helpf("it %s", fault.Detail)
	}
}

func reportName(p *rule.Pass) {
	const maxLabel = 63
	job := p.Workload.MPI
	if job.Name == "" {
		return // The API server refuses it, and the schema rules say so.
	}
	last := int64(0)
	if job.Worker != nil {
		last = max(job.Worker.Replicas-1, 0)
	}
	host := fmt.Sprintf("%s-worker-%d", job.Name, last)
	if excess := len(host) - maxLabel; excess > 0 {
		p.Reportf(p.Workload.NamePath(), "the host name %q has %d characters, but the limit is %d", host, len(host), maxLabel).
			Helpf("shorten the job's name by %d", excess).By(float64(excess))
		return
	}
	p.Reportf(p.Workload.NamePath(), "the MPI Operator will not run the job, since %q is not a valid host name", host).
		Helpf("begin the job's name with a letter, and use only lower-case letters, digits and hyphens")
}
