package kueue

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// ManagedBy catches a job that its operator and MultiKueue each leave to the other.
var ManagedBy = rule.Rule{
	ID:       "kueue-managed-by",
	Severity: rule.Warning,
	Summary:  "A job that is handed to MultiKueue names a queue.",
	Why:      "The job's own operator skips it, and MultiKueue takes only jobs that a queue has admitted. The rule is quiet where the job may get a default queue.",
	Source:   "kubeflow/mpi-operator: pkg/controller/mpi_job_controller.go",
	Kinds:    suspendable,
	Check: func(p *rule.Pass) {
		if w := p.Workload; w.ManagedBy == multiKueue && isUnqueued(p) {
			p.Reportf(w.SuspendPath.Parent().Field("managedBy"), "the job is left to MultiKueue but names no queue, so nothing will run it").
				Helpf("add the label %s, or remove managedBy", queueLabel)
		}
	},
}
