package volcano

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// NameDigit is a warning because the outcome depends on the release of Kubernetes.
var NameDigit = rule.Rule{
	ID:       "volcano-name-digit",
	Severity: rule.Warning,
	Summary:  "The name of a job with the svc plugin begins with a letter.",
	Why:      "The plugin makes a Service of the same name. Up to Kubernetes 1.35 the API server refuses one that begins with a digit, and the job gets no pods.",
	Source:   svcSource,
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if name := w.FinalName(); name != "" && name[0] >= '0' && name[0] <= '9' && w.Volcano.HasPlugin("svc") {
			p.Reportf(w.NamePath(), "the svc plugin's Service is named after the job, and up to Kubernetes 1.35 cannot begin with a digit").
				Helpf("begin the name with a letter")
		}
	},
}
