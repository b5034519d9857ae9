package mutators

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// AscendDeployName is an error, since the job breaks without it.
var AscendDeployName = rule.Rule{
	ID:        "ascend-add-deploy-name",
	Family:    "ascend",
	Severity:  rule.Error,
	Injection: rule.InjectedByDefault,
	Summary:   "The pods of a rank-table Deployment or StatefulSet get the label deploy-name.",
	Why:       "The rank-table writer finds the pods by this label. Without it the table is never filled in.",
	Source:    "Ascend/mind-cluster: component/ascend-operator/pkg/controllers/v1/jobinfo.go",
	Kinds:     []workload.Kind{workload.Deployment, workload.StatefulSet},
	Check: func(p *rule.Pass) {
		w, role := p.Workload, p.Workload.Roles[0]
		if _, present := role.Template.Labels[analysis.DeployNameLabel]; present || w.Name == "" || len(w.Name) > validation.LabelValueMaxLength {
			return
		}
		if slices.ContainsFunc(analysis.RankTables(w), func(table analysis.RankTable) bool { return table.Name == analysis.RingsPrefix+w.Name }) {
			path := role.TemplatePath.Join(workload.LabelsPath).Field(analysis.DeployNameLabel)
			p.Reportf(path, "the pods have no %s label, so the rank-table writer will not find them", analysis.DeployNameLabel).
				Helpf("add %s: %s", analysis.DeployNameLabel, w.Name).WithFix(manifest.Set(path, w.Name))
		}
	},
}
