package volcano

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// SvcTakeover passes over an update, when it is too late to matter.
var SvcTakeover = rule.Rule{
	ID:       "volcano-svc-takeover",
	Severity: rule.Warning,
	Summary:  "No Service or ConfigMap of the user's has a name that the svc plugin uses.",
	Why: "The plugin uses a Service `<job>` as it finds it, and overwrites a ConfigMap `<job>-svc`. " +
		"It deletes both when the job's pods are torn down, without checking who owns them.",
	Source: svcSource,
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		if !p.Workload.Volcano.HasPlugin("svc") || p.Updating() {
			return
		}
		if other := analysis.ForeignSvcObject(p); other != nil {
			p.Reportf(p.Workload.NamePath(), "the svc plugin will take over %s %q, and delete it when the job ends", other.Kind, other.Name).
				Helpf("rename the job or the %s", other.Kind)
		}
	},
}
