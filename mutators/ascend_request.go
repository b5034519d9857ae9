package mutators

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// AscendRequest does in the template what Kubernetes does only in the pod.
var AscendRequest = rule.Rule{
	ID:        "ascend-add-request",
	Family:    "ascend",
	Severity:  rule.Note,
	Injection: rule.InjectedByDefault,
	Summary:   "An NPU limit is copied to a missing request.",
	Why: "From v6 the Ascend operator counts NPUs by the template's requests alone. With only a limit it writes no rank table, and gives an AscendJob " +
		"no rank variables. For those jobs this is a warning, or an error if the release is set to v6 or later.",
	Source: "Ascend/mind-cluster: component/ascend-operator/pkg/controllers/v1/utils.go",
	Check: func(p *rule.Pass) {
		w := p.Workload
		if !analysis.UsesNPUs(w) {
			return
		}
		var patch manifest.Patch
		for path, resources := range w.Resources() {
			// A request for some other NPU is a slip in one of the two names, not a missing request.
			if len(analysis.Unpaired(resources.Requests, resources.Limits, analysis.IsNPU)) > 0 {
				continue
			}
			for _, name := range analysis.Unpaired(resources.Limits, resources.Requests, analysis.IsNPU) {
				if limit := resources.Limits[name]; analysis.IsWhole(limit) && !limit.IsZero() {
					patch = append(patch, manifest.Set(path.Field("requests", string(name)), limit.Value()))
				}
			}
		}
		if len(patch) == 0 {
			return
		}
		finding := p.Reportf(patch[0].Path, "the NPUs have a limit but no request").Helpf("add a request equal to each NPU limit").WithFix(patch...)
		release := p.Settings.Ascend.Release
		if release != settings.AscendV5 && (w.Kind == workload.AscendJob || len(analysis.RankTables(w)) > 0) {
			finding.Message += ", and the Ascend operator counts only requests when it assigns ranks"
			finding.As(rule.Error)
			if release == "" {
				finding.As(rule.Warning)
			}
		}
	},
}
