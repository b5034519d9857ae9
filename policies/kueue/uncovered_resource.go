package kueue

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// UncoveredResource catches the commonest reason for a job to wait in an empty queue.
var UncoveredResource = rule.Rule{
	ID:       "kueue-uncovered-resource",
	Severity: rule.Warning,
	Summary:  "The ClusterQueue covers every resource that the job requests.",
	Why: "Kueue never admits a job that asks for a resource it has no quota for, and a limit counts as a request. " +
		"List the resources that your Kueue excludes or transforms in the setting `kueue.excludeResourcePrefixes`, and turn the rule off if it ignores undeclared ones.",
	Source: "kubernetes-sigs/kueue: pkg/scheduler/flavorassigner/flavorassigner.go",
	Kinds:  queueable,
	Check: func(p *rule.Pass) {
		q := queuesOf(p)
		var uncovered []string
		var path manifest.Path
		for _, set := range podSetsOf(p) {
			first := len(uncovered)
			for name := range set.requests {
				if !q.cluster.covers(name) && !slices.Contains(uncovered, string(name)) {
					uncovered = append(uncovered, string(name))
				}
			}
			if slices.Sort(uncovered[first:]); first == 0 && len(uncovered) > 0 {
				path = set.requestPath(corev1.ResourceName(uncovered[0]))
			}
		}
		if len(uncovered) > 0 {
			p.Reportf(path, "ClusterQueue %q has no quota for %s, so the job will never be admitted", q.clusterLookup.Object.Name, strings.Join(uncovered, " or ")).
				Helpf("drop the request and limit, or have the queue's coveredResources extended")
		}
	},
}
