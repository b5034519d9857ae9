package ascend

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RingsV5 leaves a label that is missing or uneven to ascend-rings-label.
var RingsV5 = rule.Rule{
	ID:       "ascend-rings-v5",
	Severity: rule.Error,
	Summary:  "On v5, a rank-table job is labelled ascend-910 or ascend-910b, all its pods hold NPUs, and no task has over two containers.",
	Why:      "That release's hccl-controller writes no table otherwise. The rule speaks only if settings.ascend.release is v5.",
	Source:   "Ascend/mind-cluster v5.0.0: component/ascend-hccl-controller/pkg/ring-controller/model/vcjob.go",
	Kinds:    []workload.Kind{workload.VolcanoJob, workload.Deployment},
	Check: func(p *rule.Pass) {
		w := p.Workload
		if p.Settings.Ascend.Release != settings.AscendV5 || len(ringsOf(p).right) == 0 {
			return
		}
		if label := npuJobOf(p).label(atlasLabel); label.present && label.conflict == nil && label.value != "ascend-910" && label.value != label910b {
			p.Reportf(label.path, "v5 writes no rank table for the label value %q", label.value).Helpf("use ascend-910 or %s", label910b)
		}
		for _, role := range w.Roles {
			switch {
			case w.Kind == workload.VolcanoJob && len(role.Containers) > 2:
				p.Reportf(role.Containers[2].Path, "task %q has %d containers, and v5 writes no rank table for more than 2", role.Name, len(role.Containers)).
					Helpf("merge or remove the others")
			case role.Replicas > 0 && analysis.PodDevices(role, analysis.IsNPU) == 0:
				p.Reportf(role.TemplatePath, "the pods of %s hold no NPU, and v5 completes the rank table only when every pod does", role.Name).
					Helpf("give them NPUs, or run them as a job of their own")
			}
		}
	},
}
