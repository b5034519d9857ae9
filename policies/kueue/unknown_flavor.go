package kueue

import (
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// UnknownFlavor covers every flavor of the queue, since one that is missing stops them all.
var UnknownFlavor = rule.Rule{
	ID:            "kueue-unknown-flavor",
	Severity:      rule.Warning,
	Summary:       "Each flavor that a ClusterQueue names exists.",
	Why:           "Otherwise the ClusterQueue is inactive and admits no job, even of its other flavors. In files, the rule speaks only if they hold other flavors.",
	Source:        "kubernetes-sigs/kueue: pkg/cache/scheduler/clusterqueue.go",
	Kinds:         queueable,
	Check:         queueCheck(checkFlavorsExist).onJob,
	CheckDocument: queueCheck(checkFlavorsExist).onDocument,
}

func checkFlavorsExist(p *rule.Pass, q *queues) (findings []*rule.Finding) {
	for i, group := range q.cluster.Spec.ResourceGroups {
		for j, flavor := range group.Flavors {
			if how := absence(q.flavor(p, flavor.Name)); how != "" {
				path := workload.SpecPath.Field("resourceGroups").Index(i).Field("flavors").Index(j).Field("name")
				findings = append(findings,
					p.Reportf(path, "ResourceFlavor %q %s, and without it ClusterQueue %q admits no job", flavor.Name, how, q.clusterLookup.Object.Name).
						Helpf("create the flavor, or correct its name in the ClusterQueue%s", didYouMean(p, inventory.ResourceFlavor, flavor.Name)))
			}
		}
	}
	return findings
}
