package mutators

import (
	"slices"

	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// AscendScheduler stands in for Volcano's mutating webhook, which Huawei's bundle leaves out.
var AscendScheduler = rule.Rule{
	ID:        "ascend-add-scheduler",
	Family:    "ascend",
	Severity:  rule.Note,
	Injection: rule.InjectedByDefault,
	Summary:   "A Volcano Job on NPUs gets Volcano as its schedulerName.",
	Why: "Huawei's Volcano bundle has no webhook to fill this in. The pods would go to the default scheduler, which picks no NPUs for them. " +
		"The name is the first in settings.volcano.schedulers.",
	Source: "Ascend/mind-cluster: component/ascend-for-volcano/build/volcano-v1.9.0.yaml",
	Kinds:  []workload.Kind{workload.VolcanoJob},
	Check: func(p *rule.Pass) {
		w, schedulers := p.Workload, p.Settings.Volcano.Schedulers
		if w.Volcano.Written.SchedulerName != "" || len(schedulers) == 0 || !analysis.UsesNPUs(w) {
			return
		}
		if slices.ContainsFunc(w.Roles, func(role *workload.Role) bool { return role.Spec.SchedulerName == "" }) {
			path := workload.SpecPath.Field("schedulerName")
			p.Reportf(path, "schedulerName is not set, and Huawei's Volcano bundle does not default it").
				Helpf("set schedulerName: %s", schedulers[0]).WithFix(manifest.Set(path, schedulers[0]))
		}
	},
}

// AscendMinAvailable gives the value that Volcano's own webhook would.
var AscendMinAvailable = rule.Rule{
	ID:        "ascend-add-min-available",
	Family:    "ascend",
	Severity:  rule.Note,
	Injection: rule.InjectedByDefault,
	Summary:   "A Volcano Job on NPUs gets a minAvailable that covers all its tasks.",
	Why: "Huawei's Volcano bundle has no webhook to fill this in, so some pods could start and hold NPUs while the others wait. " +
		"A job that uses dependsOn is left alone, since its tasks cannot all start together.",
	Source: "volcano-sh/volcano: pkg/webhooks/admission/jobs/mutate/mutate_job.go",
	Kinds:  []workload.Kind{workload.VolcanoJob},
	Check: func(p *rule.Pass) {
		spec := p.Workload.Volcano
		if spec.Written.MinAvailable != 0 || spec.MinAvailable <= 0 || !analysis.UsesNPUs(p.Workload) {
			return
		}
		path := workload.SpecPath.Field("minAvailable")
		staged := slices.ContainsFunc(spec.Tasks, func(task vcbatch.TaskSpec) bool { return task.DependsOn != nil })
		if staged || int64(spec.MinAvailable) > p.Workload.Pods() || p.Object.Tree().Find(path).Is(manifest.Int) {
			return
		}
		p.Reportf(path, "minAvailable is not set, and Huawei's Volcano bundle does not default it").
			Helpf("set minAvailable: %d", spec.MinAvailable).WithFix(manifest.Set(path, spec.MinAvailable))
	},
}
