package ascend

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
)

var faultModes = []string{"force", "grace", "off", "external-force", "external-grace"}

// FaultScheduling says nothing of a job with no such label, which means off.
var FaultScheduling = rule.Rule{
	ID:       "ascend-fault-scheduling",
	Severity: rule.Warning,
	Summary:  "The label fault-scheduling is force, grace or off, or from v26.1 external-force or external-grace.",
	Why:      "With any other value the job runs, but is never moved off a faulty chip or node.",
	Source:   "Ascend/mind-cluster: component/ascend-for-volcano/internal/rescheduling/job.go",
	Check: func(p *rule.Pass) {
		j, legal := npuJobOf(p), faultModes
		if !j.isScheduled() {
			return
		}
		if targetRelease(p).Within(oldest, settings.AscendV260) {
			legal = faultModes[:3]
		}
		if label := j.label("fault-scheduling"); label.value != "" && !slices.Contains(legal, label.value) {
			p.Reportf(label.path, "fault-scheduling is %q, so the job will not be rescheduled after a fault", label.value).Helpf("%s", choose(label.value, legal))
		}
	},
}
