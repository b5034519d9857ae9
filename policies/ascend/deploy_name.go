package ascend

import (
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// DeployName judges a label that is written; the mutator ascend-add-deploy-name adds one that is not.
var DeployName = rule.Rule{
	ID:       "ascend-deploy-name",
	Severity: rule.Error,
	Summary:  "The pods of a rank-table Deployment or StatefulSet carry its name in the label deploy-name.",
	Why:      "The rank-table writer finds the pods by this label. With another value it finds none, and the table is never filled in.",
	Source:   "Ascend/mind-cluster: component/ascend-operator/pkg/controllers/v1/jobinfo.go",
	Kinds:    []workload.Kind{workload.Deployment, workload.StatefulSet},
	Check: func(p *rule.Pass) {
		w := p.Workload
		if len(ringsOf(p).right) == 0 {
			return
		}
		role := w.Roles[0]
		switch value, present := role.Template.Labels[analysis.DeployNameLabel]; {
		case len(w.Name) > validation.LabelValueMaxLength:
			p.Reportf(w.NamePath(), "the name has %d characters, too many for the label %s that the rank table needs", len(w.Name), analysis.DeployNameLabel).
				Helpf("shorten it to %d characters", validation.LabelValueMaxLength)
		case present && value != w.Name:
			p.Reportf(role.TemplatePath.Join(workload.LabelsPath).Field(analysis.DeployNameLabel),
				"%s is %q, so the rank-table writer will not find the pods of %q", analysis.DeployNameLabel, value, w.Name).
				Helpf("set it to %q", w.Name)
		}
	},
}
