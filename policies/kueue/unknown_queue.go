package kueue

import (
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// UnknownQueue follows the job's label to its LocalQueue, and that to its ClusterQueue.
var UnknownQueue = rule.Rule{
	ID:       "kueue-unknown-queue",
	Severity: rule.Warning,
	Summary:  "The job's LocalQueue exists in its namespace, and points at a ClusterQueue that exists.",
	Why:      "The job is accepted and stays suspended until someone creates the queue. In files, the rule speaks only if they hold other queues of that kind.",
	Source:   "kubernetes-sigs/kueue: pkg/controller/core/workload_controller.go",
	Kinds:    queueable,
	Check: func(p *rule.Pass) {
		switch q := queuesOf(p); {
		case q.localLookup.Status == inventory.Elsewhere:
			p.Reportf(queuePath, "LocalQueue %q is in namespace %q, not in the job's %q, so the job will stay suspended", q.name, q.localLookup.Object.Namespace, p.Object.Namespace).
				Helpf("submit the job in that namespace, or create the LocalQueue in this one")
		case absence(q.localLookup) != "":
			finding := p.Reportf(queuePath, "LocalQueue %q %s, and without it the job will stay suspended", q.name, absence(q.localLookup)).
				Helpf("name a LocalQueue of the job's namespace, or create this one%s", didYouMean(p, inventory.LocalQueue, q.name))
			if p.Get(inventory.ClusterQueue, q.name).Status == inventory.Found {
				finding.Helpf("%q is a ClusterQueue; name a LocalQueue that points at it", q.name)
			}
		case absence(q.clusterLookup) != "":
			name := q.local.Spec.ClusterQueue
			finding := p.Reportf(queuePath, "LocalQueue %q points at ClusterQueue %q, which %s, and without it no job is admitted", q.name, name, absence(q.clusterLookup)).
				Helpf("correct the LocalQueue's spec.clusterQueue, or create the ClusterQueue%s", didYouMean(p, inventory.ClusterQueue, name))
			if local := q.localLookup.Object; local.Source != nil {
				finding.On(local).Path = workload.SpecPath.Field("clusterQueue")
			}
		}
	},
}
