package kueue

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

var (
	// suspendable kinds are queued whole.
	suspendable = []workload.Kind{workload.BatchJob, workload.JobSet, workload.MPIJob, workload.PyTorchJob, workload.RayJob, workload.TrainJob}
	// queueable adds the kinds that are queued through their pods.
	queueable = append([]workload.Kind{workload.Deployment, workload.StatefulSet}, suspendable...)
)

// isNew is false once Kueue may have changed the job: it adds labels, and may lower the pod count.
func isNew(p *rule.Pass) bool { return p.Creating() || analysis.Unsubmitted(p) }

// isWaiting is false for a job that has been admitted, and for updates, most of which are Kueue's own.
func isWaiting(p *rule.Pass) bool { return isNew(p) || p.Request == nil && p.Workload.Suspended }

// isKueues reports whether the job is one that Kueue would look at in its own right.
func isKueues(p *rule.Pass) bool {
	return !analysis.IsChild(p.Workload) && analysis.KueueWatchesNamespace(p)
}

// refusal is the severity of what Kueue's webhook refuses, which it does only for kinds that it manages.
func refusal(p *rule.Pass) rule.Severity {
	if slices.Contains(p.Settings.Kueue.Kinds, settings.KueueKind(p.Workload.Kind)) {
		return rule.Error
	}
	return rule.Warning
}

// mayGetDefaultQueue reports whether Kueue may give an unlabelled job a queue.
func mayGetDefaultQueue(p *rule.Pass) bool {
	return p.Get(inventory.LocalQueue, defaultQueue).Status == inventory.Found
}

// namesQueueWrongly reports whether the job tries to name a queue in a way that another rule reports.
func namesQueueWrongly(w *workload.Workload) bool {
	return slices.ContainsFunc(writtenKeys(w), func(key writtenKey) bool {
		return key.name == queueLabel || intendedKey(key.name) == queueLabel
	})
}
