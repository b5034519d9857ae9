package ascend

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// AcjobFramework is about the label, not the variable of the same name that sample scripts read.
var AcjobFramework = rule.Rule{
	ID:       "acjob-framework",
	Severity: rule.Error,
	Summary:  "An AscendJob has the label framework, set to pytorch, mindspore or tensorflow.",
	Why:      markedFailed + " Case matters.",
	Source:   acjobSource,
	Kinds:    ascendJobs,
	Check: func(p *rule.Pass) {
		if leaderOf(p.Workload) != "" {
			return
		}
		at := workload.LabelsPath.Field(frameworkLabel)
		value, present := p.Workload.Labels[frameworkLabel]
		if !present {
			p.Reportf(at, "the job has no framework label").Helpf("add one of: %s", strings.Join(frameworks, ", "))
			return
		}
		finding := p.Reportf(at, "the operator does not know the framework %q", value).Helpf("%s", choose(value, frameworks))
		if lower := strings.ToLower(value); leaders[lower] != "" {
			finding.WithFix(manifest.Set(at, lower))
		}
	},
}
