package volcano

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Scheduler reports the job's value once, however many tasks inherit it.
var Scheduler = rule.Rule{
	ID:       "volcano-scheduler",
	Severity: rule.Warning,
	Summary:  "The job's pods go to the Volcano scheduler.",
	Why: "A template's schedulerName wins over the job's. " +
		"Under another scheduler the pods are placed one by one, with no gang; under a name that nothing runs as, they stay Pending with no event. " +
		"List a renamed or second Volcano scheduler in the setting `volcano.schedulers`.",
	Source: controllerSource,
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		w, known := p.Workload, p.Settings.Volcano.Schedulers
		if len(known) == 0 {
			return
		}
		reported := make(map[string]bool)
		for _, role := range w.Roles {
			name := cmp.Or(role.Spec.SchedulerName, w.Volcano.Written.SchedulerName)
			if usesVolcano(p, role) || reported[name] {
				continue
			}
			owner, outcome := workload.SpecPath, "stay Pending, or are placed with no gang"
			if role.Spec.SchedulerName != "" {
				owner = role.SpecPath
			}
			if name == corev1.DefaultSchedulerName {
				outcome = "are placed with no gang"
			}
			p.Reportf(owner.Field("schedulerName"), "%q is not a Volcano scheduler, so the pods %s", name, outcome).
				Helpf("use %s, or list this name in the setting volcano.schedulers", known[0])
			reported[name] = true
		}
	},
}

// usesVolcano is true where no name is written, since Volcano's webhook then gives its own.
func usesVolcano(p *rule.Pass, role *workload.Role) bool {
	name := cmp.Or(role.Spec.SchedulerName, p.Workload.Volcano.Written.SchedulerName)
	return name == "" || slices.Contains(p.Settings.Volcano.Schedulers, name)
}

func gangScheduled(p *rule.Pass) bool {
	return !slices.ContainsFunc(p.Workload.Roles, func(role *workload.Role) bool { return !usesVolcano(p, role) })
}
