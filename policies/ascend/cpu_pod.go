package ascend

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
)

// CPUPod has no fix: a missing NPU request is as likely as a missing annotation.
var CPUPod = rule.Rule{
	ID:       "ascend-cpu-pod",
	Severity: rule.Error,
	Summary:  "In a job of several pods on A3 or super-pod hardware, a pod with no NPU is marked as such.",
	Why: "The scheduler holds every pod of such a job to its NPU count, and leaves the job Pending. It passes over a role named scheduler and, from v7.2, " +
		"a pod annotated huawei.com/skip-ascend-plugin: enabled. The Atlas 850 and 950 super-pod policies pass over none; a scheduler role draws a warning there.",
	Source: schedulerSource + "/ascend910/ascend910a3/superpod/frame.go",
	Check:  reportRefusal(byCPUPod),
}

const skipKey = "huawei.com/skip-ascend-plugin"

func (j *npuJob) checkCPUPods(h *hardware, release settings.AscendRelease) *refusal {
	if h.cpuPods == cpuPodsAllowed || j.pods < 2 {
		return nil
	}
	markable := h.cpuPods == cpuPodsIfMarked && release.Within(settings.AscendV72, newest)
	for _, role := range j.Roles {
		exempt := h.cpuPods == cpuPodsIfMarked && strings.EqualFold(role.Name, "scheduler") || markable && role.Template.Annotations[skipKey] == "enabled"
		if exempt || role.Replicas < 1 || analysis.PodDevices(role, analysis.IsNPU) > 0 {
			continue
		}
		r := refuse(byCPUPod, role.TemplatePath, "the pods of %s ask for no NPU, which this hardware's scheduler refuses", role.Name)
		// The plugin's code has no exemption here, yet Huawei's own MindSpore sample counts on one.
		r.doubtful = strings.EqualFold(role.Name, "scheduler")
		if markable {
			return r.helpf("annotate the template with %s: enabled, or give it NPUs", skipKey)
		}
		return r.helpf("give them NPUs, or run them as a job of their own")
	}
	return nil
}
