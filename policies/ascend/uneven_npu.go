package ascend

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// UnevenNPU passes over pods with no NPU, which get no rank.
var UnevenNPU = rule.Rule{
	ID:       "ascend-uneven-npu",
	Severity: rule.Warning,
	Summary:  "The NPU pods of an AscendJob or a rank-table job all ask for the same count.",
	Why:      "The operator numbers a pod's ranks from its index times its own count, so with uneven counts the ranks clash or leave gaps.",
	Source:   "Ascend/mind-cluster: component/ascend-operator/pkg/ranktable/common/common.go",
	Check: func(p *rule.Pass) {
		j := npuJobOf(p)
		if !isWholeChip(j.resource) || !j.sound || j.Kind != workload.AscendJob && len(ringsOf(p).right) == 0 || refusalOf(p) != nil {
			return
		}
		first := j.roles[0]
		for _, role := range j.roles[1:] {
			if role.count != first.count {
				p.Reportf(role.asker.ResourcePath(j.resource), "%s asks for %d NPUs and %s for %d, so their ranks will clash or leave gaps", role.Name, role.count, first.Name, first.count).
					Helpf("give every NPU pod the same count")
				return
			}
		}
	},
}
