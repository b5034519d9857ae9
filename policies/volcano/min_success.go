package volcano

import (
	"slices"

	"k8s.io/utils/ptr"
	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// MinSuccess passes over a job scaled to nothing, which Volcano leaves as it is.
var MinSuccess = rule.Rule{
	ID:       "volcano-min-success",
	Severity: rule.Error,
	Summary:  "minSuccess is at most the number of pods.",
	Why:      "Otherwise the job ends as Failed even if every pod succeeds. The rule keeps quiet if a policy ends the job first.",
	Source:   runningSource,
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		wanted, total := int64(ptr.Deref(w.Volcano.MinSuccess, 0)), w.Pods()
		if total > 0 && wanted > total && !endsOnCompletion(w.Volcano.Policies) &&
			!slices.ContainsFunc(w.Volcano.Tasks, func(task vcbatch.TaskSpec) bool { return endsOnCompletion(task.Policies) }) {
			p.Reportf(workload.SpecPath.Field("minSuccess"), "minSuccess is %d, but the job has %s, so it can only fail", wanted, pods(total)).
				Helpf("lower it to %d or less", total).By(float64(wanted - total))
		}
	},
}
