package ascend

import (
	"cmp"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RingsNamespace also covers a ConfigMap that is nowhere, since a cluster cannot tell the two apart.
var RingsNamespace = rule.Rule{
	ID:       "ascend-rings-namespace",
	Severity: rule.Error,
	Summary:  "The rank-table ConfigMap exists in the job's namespace.",
	Why: "MindCluster updates this ConfigMap but never creates it, and a pod can mount one only from its own namespace: the pods hold their NPUs " +
		"in ContainerCreating. In a cluster its absence is only a warning on a dry run or for an optional volume. In files it is an error " +
		"only if the ConfigMap is found in another namespace; a manifest with no namespace matches any.",
	Source: "Ascend/mind-cluster: component/ascend-operator/pkg/controllers/v1/pod.go",
	Check: func(p *rule.Pass) {
		r := ringsOf(p)
		if len(r.right) == 0 || r.misnamed != nil || r.Status == inventory.Found {
			return
		}
		namespace, reference := workload.MetadataPath.Field("namespace"), r.right[0].NamePath
		switch r.Status {
		case inventory.Elsewhere:
			finding := p.Reportf(namespace, "the rank table %q is in namespace %q, but its job is in %q", r.want, r.Object.Namespace, p.Workload.Namespace).
				Helpf("put the ConfigMap and the job in the same namespace")
			if p.Object.SharesFile(r.Object) {
				finding.On(r.Object)
			}
		case inventory.Absent:
			finding := p.Reportf(reference, "there is no ConfigMap %q in the job's namespace %q", r.want, p.Workload.Namespace).
				Helpf("create it first, with the label %s: %s and the key %s: '%s'",
					atlasLabel, cmp.Or(p.Workload.Labels[atlasLabel], "ascend-910"), tableKey, emptyTable)
			required := slices.ContainsFunc(r.right, func(table analysis.RankTable) bool { return !table.Optional })
			if !required || p.Request != nil && p.Request.DryRun {
				finding.As(rule.Warning)
			}
		default:
			p.Reportf(reference, "the rank table %q is not among the inputs, so its namespace and label were not checked", r.want).
				Helpf("pass its file with --inventory").As(rule.Note)
		}
	},
}
