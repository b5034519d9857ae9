package ascend

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

var torAffinities = []string{"null", "normal-schema", "large-model-schema"}

// TorAffinity is about keeping a job under few top-of-rack switches.
var TorAffinity = rule.Rule{
	ID:       "ascend-tor-affinity",
	Severity: rule.Error,
	Summary:  `The label tor-affinity is "null", normal-schema or large-model-schema.`,
	Why:      "With any other value the scheduler leaves the job Pending.",
	Source:   "Ascend/mind-cluster: component/ascend-for-volcano/internal/nslb/frame.go",
	Check: func(p *rule.Pass) {
		if j := npuJobOf(p); j.isScheduled() {
			if label := j.label("tor-affinity"); label.value != "" && !slices.Contains(torAffinities, label.value) {
				p.Reportf(label.path, "tor-affinity cannot be %q", label.value).Helpf(`use normal-schema, large-model-schema, or "null" in quotes`)
			}
		}
	},
}
