package ascend

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// AcjobName is about the Service that the operator makes for the leader.
var AcjobName = rule.Rule{
	ID:       "acjob-name",
	Severity: rule.Error,
	Summary:  "<job name>-<leader>-0 is a valid Service name.",
	Why: "The operator makes that Service before any pod, and retries for ever if it is refused. A name that starts with a digit is a warning, " +
		"since Kubernetes allows it from 1.36.",
	Source: "Ascend/mind-cluster: component/ascend-operator/pkg/controllers/v1/service.go",
	Kinds:  ascendJobs,
	Check: func(p *rule.Pass) {
		w := p.Workload
		leader := w.Role(leaderOf(w))
		if leader == nil || w.FinalName() == "" {
			return
		}
		service := w.FinalName() + "-" + strings.ToLower(leader.Name) + "-0"
		switch excess := len(service) - validation.DNS1035LabelMaxLength; {
		case excess > 0:
			p.Reportf(w.NamePath(), "the Service name %q has %d characters, but the limit is 63", service, len(service)).Helpf("shorten the job's name by %d", excess)
		case strings.Contains(service, "."):
			p.Reportf(w.NamePath(), "the Service name %q cannot hold a dot", service).Helpf(`use "-" in the job's name`)
		case '0' <= service[0] && service[0] <= '9':
			p.Reportf(w.NamePath(), "the Service name %q starts with a digit, which Kubernetes refuses before 1.36", service).Helpf("start the job's name with a letter").As(rule.Warning)
		}
	},
}
