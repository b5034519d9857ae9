package kueue

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// SuspendedUnqueued is the other half of suspending on creation.
var SuspendedUnqueued = rule.Rule{
	ID:       "kueue-suspended-unqueued",
	Severity: rule.Warning,
	Summary:  "A job that is created suspended names a queue.",
	Why: "Nothing resumes it otherwise. The rule is quiet for another job's child, a job that another controller manages, a cluster without Kueue, " +
		"a namespace with a LocalQueue named `default`, and under the setting `kueue.manageJobsWithoutQueueName`.",
	Source: "kubernetes-sigs/kueue: pkg/controller/jobframework/reconciler.go",
	Kinds:  suspendable,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if w.Suspended && w.ManagedBy == "" && isUnqueued(p) {
			p.Reportf(w.SuspendPath, "the job is suspended and names no queue, so nothing will start it").
				Helpf("add the label %s, or remove suspend, unless you will resume it by hand", queueLabel)
		}
	},
}

// isUnqueued reports whether a waiting job has no way into a queue, and made no attempt to name one.
func isUnqueued(p *rule.Pass) bool {
	return !namesQueueWrongly(p.Workload) && !p.Settings.Kueue.ManageJobsWithoutQueueName && isWaiting(p) && isKueues(p) && !mayGetDefaultQueue(p)
}
