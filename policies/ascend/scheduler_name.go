package ascend

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// SchedulerName leaves a Volcano Job to volcano-scheduler.
var SchedulerName = rule.Rule{
	ID:       "ascend-scheduler-name",
	Severity: rule.Warning,
	Summary:  "NPU pods that rely on Huawei's Volcano plugin are scheduled by Volcano.",
	Why: "Another scheduler writes no device annotation and knows no policy. The rule speaks only of a pod that reads that annotation, has a policy or " +
		"asks for npu-core, or of an AscendJob where only some roles name a scheduler, since the operator then leaves the rest to the default one. " +
		"A device plugin can also run without Volcano.",
	Source: "Ascend/mind-cluster: component/ascend-device-plugin/pkg/server/plugin.go, component/ascend-operator/pkg/controllers/v1/pod.go",
	Kinds:  []workload.Kind{workload.AscendJob, workload.BatchJob, workload.JobSet, workload.Deployment, workload.StatefulSet},
	Check: func(p *rule.Pass) {
		j := npuJobOf(p)
		if j.resource == "" || j.onVolcano && j.Kind != workload.AscendJob {
			return
		}
		someOnVolcano := slices.ContainsFunc(j.Roles, func(role *workload.Role) bool { return isVolcano(p, role.Spec.SchedulerName) })
		relies := j.resource == npuCore || j.annotation(policyKey).present || j.annotation(spBlockKey).present
		for _, role := range j.Roles {
			scheduler, at := schedulerOf(role)
			if isVolcano(p, scheduler) || role.Replicas < 1 {
				continue
			}
			if j.Kind == workload.AscendJob && someOnVolcano {
				p.Reportf(at, "the pods of %s go to %s, while the others go to Volcano", role.Name, scheduler).Helpf("set schedulerName in every role's template, or in none")
				return
			}
			if analysis.PodDevices(role, analysis.IsNPU) > 0 && (relies || !isStaticSlice(j.resource) && slices.ContainsFunc(role.Containers, readsDeviceAnnotation)) {
				p.Reportf(at, "the pods count on Volcano to pick their NPUs, but go to %s", scheduler).
					Helpf("set schedulerName: volcano; without Volcano, remove %s and any scheduling policy", devicesVariable)
				return
			}
		}
	},
}
