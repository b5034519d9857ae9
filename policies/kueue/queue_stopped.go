package kueue

import (
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// QueueStopped tells a submitter what otherwise only the queue shows.
var QueueStopped = rule.Rule{
	ID:       "kueue-queue-stopped",
	Severity: rule.Warning,
	Summary:  "The job's queues are not on hold.",
	Why:      "A LocalQueue or ClusterQueue with a stop policy admits nothing until an admin lifts it.",
	Source:   "kubernetes-sigs/kueue: pkg/controller/core/workload_controller.go",
	Kinds:    queueable,
	Check: func(p *rule.Pass) {
		report := func(queue *manifest.Object, policy string) {
			p.Reportf(queuePath, "%s %q has stopPolicy %s, so the job will stay suspended", queue.Kind, queue.Name, policy).
				Helpf("use another queue, or have the policy set to None")
		}
		switch q := queuesOf(p); {
		case q.local != nil && holds(q.local.Spec.StopPolicy):
			report(q.localLookup.Object, q.local.Spec.StopPolicy)
		case q.cluster != nil && holds(q.cluster.Spec.StopPolicy):
			report(q.clusterLookup.Object, q.cluster.Spec.StopPolicy)
		}
	},
}

func holds(stopPolicy string) bool { return stopPolicy == "Hold" || stopPolicy == "HoldAndDrain" }
