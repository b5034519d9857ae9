package spread

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// LabelKeyAbsent also speaks for SharedSelector, since one change mends both.
var LabelKeyAbsent = rule.Rule{
	ID:       "spread-label-key-absent",
	Severity: rule.Warning,
	Summary:  "Each key in matchLabelKeys is a label that the pods carry.",
	Why: "The scheduler skips a key that the pod lacks, and the constraint then counts more pods than was meant. " +
		"The usual cause is `pod-template-hash`, copied from a Deployment: no job controller sets it.",
	Source: schedulerSource,
	Check: func(p *rule.Pass) {
		for c := range constraints(p.Workload) {
			i := c.absentKey()
			if i < 0 || len(c.faults()) > 0 || !c.selectsOwnPods() {
				continue
			}
			at, key := c.path.Field("matchLabelKeys").Index(i), c.MatchLabelKeys[i]
			if c.isShared() {
				p.Reportf(at, "the pods have no label %q, so the key is skipped and pods of other jobs are counted too", key).
					Helpf("use %s in its place", analysis.ScopeLabelsOf(p.Workload).Job)
			} else {
				p.Reportf(at, "the pods have no label %q, so the key is skipped", key).Helpf("remove it, or put that label on the pod template")
			}
		}
	},
}

func (c constraint) absentKey() int {
	return slices.IndexFunc(c.MatchLabelKeys, func(key string) bool { return !labelsOf(c.role).mayCarry(key) })
}
