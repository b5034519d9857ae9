package mutators

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// KueueSuspend is both a default and an invariant, and holds only at creation: Kueue itself
// unsuspends the job afterwards.
var KueueSuspend = rule.Rule{
	ID:        "kueue-suspend",
	Family:    "kueue",
	Severity:  rule.Error,
	Injection: rule.InjectedByDefault,
	Summary:   "A job that Kueue will manage is created suspended.",
	Why: "Otherwise its pods can start outside the quota before Kueue stops them. The webhook suspends the job, and denies one that is still unsuspended. " +
		"In a file it is a note with no fix, because `suspend: true` kept in Git stops the running job at each re-apply. " +
		"A job is left alone if nothing would resume it: another job's child, a RayJob on an existing cluster, a kind or namespace that Kueue does not manage, " +
		"or any job in a cluster without Kueue.",
	Source: "kubernetes-sigs/kueue: pkg/controller/jobframework/defaults.go",
	Check: func(p *rule.Pass) {
		w := p.Workload
		unsubmitted := analysis.Unsubmitted(p)
		if w.Suspended || !p.Creating() && !unsubmitted || !analysis.KueueManages(p) || analysis.KueueBuiltWorkload(w) {
			return
		}
		queue := w.Labels[analysis.QueueLabel]
		if unsubmitted {
			p.Reportf(workload.LabelsPath.Field(analysis.QueueLabel), "the job will be suspended on creation, until queue %q admits it", queue).As(rule.Note)
			return
		}
		p.Reportf(w.SuspendPath, "the job is not suspended, so it could start before queue %q admits it", queue).
			Helpf("set %s to true", w.SuspendPath).
			WithFix(manifest.Set(w.SuspendPath, true))
	},
}
