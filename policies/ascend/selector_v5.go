package ascend

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// SelectorV5 does not hold selectors to the scheduler's list of allowed ones, which a site may extend.
var SelectorV5 = rule.Rule{
	ID:       "ascend-selector-v5",
	Severity: rule.Error,
	Summary:  "On v5, an NPU job has a node selector, and a 910B job selects a host-arch.",
	Why:      "That release leaves any other job Pending, and runs its 16-chip module only on huawei-x86. The rule speaks only if settings.ascend.release is v5.",
	Source:   "Ascend/mind-cluster v5.0.0: component/ascend-for-volcano/plugin/job.go",
	Check:    reportRefusal(byV5Selector),
}

func (j *npuJob) checkV5Selector() *refusal {
	const archKey = "host-arch"
	arch, accelerator := j.selector(archKey), j.selector(acceleratorKey).value
	at := j.where(arch, nodeSelectorPath, archKey)
	switch {
	case !slices.ContainsFunc(j.Roles, func(role *workload.Role) bool { return len(role.Spec.NodeSelector) > 0 }):
		return refuse(byV5Selector, at, "the job has no node selector, which v5 requires").helpf("select %s: huawei-arm or huawei-x86", archKey)
	case strings.Contains(accelerator, "910b") && !arch.present:
		return refuse(byV5Selector, at, "%s needs the node selector %s on v5", accelerator, archKey).helpf("select %s: huawei-arm or huawei-x86", archKey)
	case accelerator == "module-910b-16" && arch.value != "huawei-x86":
		return refuse(byV5Selector, at, "%s runs only on huawei-x86 on v5, not on %q", accelerator, arch.value).helpf("select %s: huawei-x86", archKey)
	}
	return nil
}
