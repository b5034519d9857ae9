package kueue

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// NoNamespaceSelector catches a default that is the opposite of what most people expect.
var NoNamespaceSelector = rule.Rule{
	ID:            "kueue-no-namespace-selector",
	Severity:      rule.Warning,
	Summary:       "A ClusterQueue has a namespace selector.",
	Why:           "An omitted selector matches no namespace, so no job is ever admitted. The rule is quiet for a queue in a cohort that no LocalQueue points at, which may exist only to lend.",
	Source:        "kubernetes-sigs/kueue: apis/kueue/v1beta2/clusterqueue_types.go",
	Kinds:         queueable,
	Check:         queueCheck(checkSelectorWritten).onJob,
	CheckDocument: queueCheck(checkSelectorWritten).onDocument,
}

func checkSelectorWritten(p *rule.Pass, q *queues) []*rule.Finding {
	spec, name := &q.cluster.Spec, q.clusterLookup.Object.Name
	if spec.NamespaceSelector != nil || q.local == nil && spec.Cohort+spec.CohortName != "" && !hasLocalQueue(p, name) {
		return nil
	}
	return []*rule.Finding{
		p.Reportf(workload.SpecPath.Field("namespaceSelector"), "ClusterQueue %q has no namespaceSelector, so it admits jobs from no namespace", name).
			Helpf("set its spec.namespaceSelector; {} selects every namespace"),
	}
}

func hasLocalQueue(p *rule.Pass, clusterQueue string) bool {
	return slices.ContainsFunc(p.List(inventory.LocalQueue), func(object *manifest.Object) bool {
		local := manifest.View[localQueue](object)
		return local != nil && local.Spec.ClusterQueue == clusterQueue
	})
}
