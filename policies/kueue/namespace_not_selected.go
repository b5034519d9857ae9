package kueue

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// NamespaceNotSelected matches the ClusterQueue's selector against the job's namespace.
var NamespaceNotSelected = rule.Rule{
	ID:       "kueue-namespace-not-selected",
	Severity: rule.Warning,
	Summary:  "The ClusterQueue selects the job's namespace.",
	Why:      "A LocalQueue can point at any ClusterQueue, but its jobs stay suspended unless that queue selects their namespace. The rule is quiet if the namespace's labels are not known.",
	Source:   "kubernetes-sigs/kueue: pkg/scheduler/scheduler.go",
	Kinds:    queueable,
	Check: func(p *rule.Pass) {
		q := queuesOf(p)
		if q.cluster == nil || q.cluster.Spec.NamespaceSelector == nil {
			return
		}
		selector, err := metav1.LabelSelectorAsSelector(q.cluster.Spec.NamespaceSelector)
		if err != nil {
			return
		}
		if selected, _ := analysis.SelectsNamespace(p, selector); !selected {
			p.Reportf(queuePath, "ClusterQueue %q admits only namespaces with %s, and %q is not one", q.clusterLookup.Object.Name, selector, p.Object.Namespace).
				Helpf("use another queue or namespace, or have the namespace selected")
		}
	},
}
