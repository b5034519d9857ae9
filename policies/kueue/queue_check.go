package kueue

import (
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// queueCheck finds the faults of a ClusterQueue that stop every job in it.
type queueCheck func(p *rule.Pass, q *queues) []*rule.Finding

// onDocument checks a ClusterQueue that is being linted, whether or not a job uses it.
func (check queueCheck) onDocument(p *rule.Pass) {
	if p.Object.Kind != inventory.ClusterQueue.Name || p.Object.Group() != inventory.ClusterQueue.Group {
		return
	}
	if cluster := manifest.View[clusterQueue](p.Object); cluster != nil {
		check(p, &queues{cluster: cluster, clusterLookup: inventory.Result{Status: inventory.Found, Object: p.Object}})
	}
}

// onJob checks the job's ClusterQueue. A fault is shown in the queue's file if it has one, in the same
// words as onDocument's, so that a report holds it once however many jobs it stops.
func (check queueCheck) onJob(p *rule.Pass) {
	q := queuesOf(p)
	object := q.clusterLookup.Object
	if q.cluster == nil || p.Object.SharesFile(object) {
		return
	}
	for _, finding := range check(p, q) {
		if object.Source != nil {
			finding.On(object)
		} else {
			finding.Path = queuePath
		}
	}
}
