package spread

import (
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// maxSiblings bounds the search of other roles for each constraint. Beyond it nothing is known.
const maxSiblings = 100

// SelectorMisses is the topology spread invariant.
var SelectorMisses = rule.Rule{
	ID:       "spread-selector-misses",
	Severity: rule.Error,
	Summary:  "Each topology spread constraint selects at least one of the job's own pods.",
	Why: "The scheduler counts only the selected pods, so otherwise the constraint spreads nothing and every pod may land on one node. " +
		"A missing or empty selector counts no pod. The labels that the controller and Kueue add are counted, and a constraint may select another role of the job.",
	Source: schedulerSource,
	Check: func(p *rule.Pass) {
		for c := range constraints(p.Workload) {
			if c.selectsOwnPods() || len(c.faults()) > 0 {
				continue
			}
			at, help := c.path.Field("labelSelector"), "select "+ownLabels(c.role)
			switch requirements := c.requirements(); {
			case c.LabelSelector == nil:
				p.Reportf(at, "the constraint has no labelSelector, so it counts no pod and spreads nothing").Helpf("%s", help)
			case len(requirements) == 0:
				p.Reportf(at, "an empty labelSelector counts no pod, so the constraint spreads nothing").Helpf("%s", help)
			default:
				p.Reportf(c.failingPath(), "the selector %s matches none of this job's pods, so the constraint spreads nothing", metav1.FormatLabelSelector(c.LabelSelector)).
					Helpf("put those labels on the pod template, or %s", help)
			}
		}
	},
}

func (c constraint) selectsOwnPods() bool {
	requirements := c.requirements()
	if len(requirements) == 0 {
		return c.LabelSelector != nil && slices.ContainsFunc(c.MatchLabelKeys, labelsOf(c.role).mayCarry)
	}
	selects := func(role *workload.Role) bool { return !slices.ContainsFunc(requirements, labelsOf(role).fails) }
	roles := c.role.Workload.Roles
	return selects(c.role) || len(roles) > maxSiblings || slices.ContainsFunc(roles, selects)
}

// failingPath is the first term of the selector that the constraint's own pods fail.
func (c constraint) failingPath() manifest.Path {
	own, at := labelsOf(c.role), c.path.Field("labelSelector")
	for _, key := range slices.Sorted(maps.Keys(c.LabelSelector.MatchLabels)) {
		if own.fails(metav1.LabelSelectorRequirement{Key: key, Operator: metav1.LabelSelectorOpIn, Values: []string{c.LabelSelector.MatchLabels[key]}}) {
			return at.Field("matchLabels", key)
		}
	}
	return at.Field("matchExpressions").Index(slices.IndexFunc(c.LabelSelector.MatchExpressions, own.fails))
}

// ownLabels words a selector that is right for the role.
func ownLabels(role *workload.Role) string {
	scope := analysis.ScopeLabelsOf(role.Workload)
	if scope.Role == "" {
		return fmt.Sprintf(`the job's pods with "labelSelector: {}" and "matchLabelKeys: [%s]"`, scope.Job)
	}
	return fmt.Sprintf(`"%s: %s", with "matchLabelKeys: [%s]"`, scope.Role, labelsOf(role)[scope.Role], scope.Job)
}
