package kueue

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RayCluster holds because Kueue counts a RayJob's cluster as the job.
var RayCluster = rule.Rule{
	ID:       "kueue-ray-cluster",
	Severity: rule.Error,
	Summary:  "A queued RayJob shuts its cluster down when it finishes.",
	Why:      "Kueue's webhook refuses the job, since the cluster would outlive its quota. A RayJob that runs on an existing cluster is not queued, and is left alone.",
	Source:   "kubernetes-sigs/kueue: pkg/controller/jobs/rayjob/rayjob_webhook.go",
	Kinds:    []workload.Kind{workload.RayJob},
	Check: func(p *rule.Pass) {
		if ray := p.Workload.Ray; ray.ShutdownAfterJobFinishes || ray.RayClusterSpec == nil || !isNew(p) || !analysis.KueueManages(p) {
			return
		}
		path := workload.SpecPath.Field("shutdownAfterJobFinishes")
		p.Reportf(path, "Kueue refuses a RayJob that keeps its cluster after it finishes").
			Helpf("set %s to true", path).
			WithFix(manifest.Set(path, true))
	},
}
