package ascend

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// UnevenReplicas is about a bug in some releases of the operator.
var UnevenReplicas = rule.Rule{
	ID:       "ascend-uneven-replicas",
	Severity: rule.Warning,
	Summary:  "From v6 to v26.0, the tasks of a rank-table Volcano Job have equal replicas.",
	Why: "Those operators take the last task's replicas for every task, and wait for a number of pods that never comes. " +
		"The rule speaks only if settings.ascend.release names one of them.",
	Source: "Ascend/mind-cluster v7.2.RC1: component/ascend-operator/pkg/controllers/v1/ascendjob_controller.go",
	Kinds:  []workload.Kind{workload.VolcanoJob},
	Check: func(p *rule.Pass) {
		w, release := p.Workload, p.Settings.Ascend.Release
		if !release.Within(settings.AscendV6, settings.AscendV260) || len(ringsOf(p).right) == 0 {
			return
		}
		last := w.Roles[len(w.Roles)-1]
		if counted := last.Replicas * int64(len(w.Roles)); counted != w.Pods() {
			p.Reportf(last.ReplicasPath, "the %s operator counts %d pods where the job has %d, and will not complete the rank table", release, counted, w.Pods()).
				Helpf("use one task, or the same replicas in each")
		}
	},
}
