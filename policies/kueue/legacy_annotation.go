package kueue

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const originalNodeSelectors = analysis.KueuePrefix + "original-node-selectors"

// LegacyAnnotation catches manifests that were exported from an early Kueue.
var LegacyAnnotation = rule.Rule{
	ID:       "kueue-legacy-annotation",
	Severity: rule.Warning,
	Summary:  "The job does not carry Kueue's retired original-node-selectors annotation.",
	Why:      "Kueue v0.3 kept a job's node selectors there. Later releases keep them in the Workload, so selectors written there are never restored.",
	Source:   "kubernetes-sigs/kueue: pkg/controller/jobframework at v0.3.0 and v0.4.0",
	Check: func(p *rule.Pass) {
		if _, ok := p.Workload.Annotations[originalNodeSelectors]; ok && isNew(p) {
			path := workload.AnnotationsPath.Field(originalNodeSelectors)
			p.Reportf(path, "Kueue has ignored this annotation since v0.4").AtKey().
				Helpf("remove it, and write any node selector in the pod template").
				WithFix(manifest.Remove(path))
		}
	},
}
