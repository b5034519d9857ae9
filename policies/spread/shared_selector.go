package spread

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// SharedSelector leaves out Deployments and StatefulSets, whose own selector must be theirs alone.
var SharedSelector = rule.Rule{
	ID:       "spread-shared-selector",
	Severity: rule.Warning,
	Summary:  "A topology spread constraint counts the pods of this job only.",
	Why: "A label such as `app: worker` is on the pods of every job made from the same file. The scheduler evens out all of them together, " +
		"so this job's pods may share a node, or stay Pending. The rule keeps quiet if a selected label's value holds the job's name.",
	Source: schedulerSource,
	Check: func(p *rule.Pass) {
		for c := range constraints(p.Workload) {
			if c.isShared() && c.absentKey() < 0 && len(c.faults()) == 0 && c.selectsOwnPods() {
				p.Reportf(c.path.Field("labelSelector"), "the constraint also counts the pods of other jobs with the same labels, so this job's pods may share a node").AtKey().
					Helpf("add %s to matchLabelKeys", analysis.ScopeLabelsOf(p.Workload).Job)
			}
		}
	},
}

// perJobEndings end the keys of the controllers' labels that have another value in each job.
var perJobEndings = []string{"job-name", "controller-uid", "jobset-name", "jobset-uid", "job-key", "ray.io/cluster", "pod-group"}

func (c constraint) isShared() bool {
	w := c.role.Workload
	if w.Kind == workload.Deployment || w.Kind == workload.StatefulSet {
		return false
	}
	own := labelsOf(c.role)
	namesJob := func(key string) bool {
		value, exists := own.get(key)
		return exists && (w.Name != "" && strings.Contains(value, w.Name) ||
			slices.ContainsFunc(perJobEndings, func(ending string) bool { return strings.HasSuffix(key, ending) }))
	}
	return !slices.ContainsFunc(c.MatchLabelKeys, namesJob) && !slices.ContainsFunc(c.requirements(), func(requirement metav1.LabelSelectorRequirement) bool {
		return requirement.Operator == metav1.LabelSelectorOpIn && namesJob(requirement.Key)
	})
}
