package ascend

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RingsKind is a warning, since a site may have a writer of its own.
var RingsKind = rule.Rule{
	ID:       "ascend-rings-kind",
	Severity: rule.Warning,
	Summary:  "A job that mounts a rank table is of a kind that MindCluster writes one for.",
	Why:      "It writes tables for Volcano Jobs, AscendJobs, Deployments and, from v7.3, StatefulSets. The pods of any other kind wait for ever.",
	Source:   "Ascend/mind-cluster: component/ascend-operator/pkg/ranktable/plugins.go",
	Kinds:    []workload.Kind{workload.MPIJob, workload.BatchJob, workload.JobSet, workload.PyTorchJob, workload.RayJob, workload.StatefulSet},
	Check: func(p *rule.Pass) {
		if p.Workload.Kind == workload.StatefulSet && targetRelease(p).Within(settings.AscendV73, newest) {
			return
		}
		if r := ringsOf(p); len(r.right) > 0 {
			p.Reportf(r.right[0].NamePath, "MindCluster writes no rank table for a %s, so %q will stay empty", p.Object.Kind, r.want).
				Helpf("run it as a Volcano Job or an AscendJob")
		}
	},
}
