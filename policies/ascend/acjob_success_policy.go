package ascend

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// AcjobSuccessPolicy matters because the CRD takes any string.
var AcjobSuccessPolicy = rule.Rule{
	ID:       "acjob-success-policy",
	Severity: rule.Error,
	Summary:  "An AscendJob's successPolicy is AllWorkers, or is left out.",
	Why:      markedFailed,
	Source:   acjobSource,
	Kinds:    ascendJobs,
	Check: func(p *rule.Pass) {
		const all = "AllWorkers"
		if policy := p.Workload.Ascend.SuccessPolicy; policy != "" && policy != all {
			at := workload.SpecPath.Field("successPolicy")
			if finding := p.Reportf(at, "successPolicy cannot be %q", policy).Helpf("use %s, or leave it out", all); strings.EqualFold(policy, all) {
				finding.WithFix(manifest.Set(at, all))
			}
		}
	},
}
