package ascend

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// VNPULabel is about the virtual NPUs that the scheduler cuts on demand.
var VNPULabel = rule.Rule{
	ID:       "ascend-vnpu-label",
	Severity: rule.Error,
	Summary:  "A job that asks for huawei.com/npu-core says which chip in ring-controller.atlas, and asks for DVPP only where it can have it.",
	Why: "The resource does not name the chip, so the scheduler reads the label. Without a value that it knows, it assigns no device. " +
		"A 310P slice of one or two cores cannot choose its vnpu-dvpp.",
	Source: "Ascend/mind-cluster: component/ascend-for-volcano/common/util/job.go",
	Check:  reportRefusal(byVNPULabel),
}

func (j *npuJob) checkDynamicSlices(release settings.AscendRelease) *refusal {
	const label310P = "ascend-310P"
	legal := []string{label310P, "ascend-910", label910b, "huawei.com.npu"}
	if release.Within(oldest, settings.AscendV6) {
		legal[len(legal)-1] = "ascend-310"
	}
	if r := j.requireAtlasLabel(byVNPULabel, string(npuCore), legal...); r != nil {
		return r
	}
	chip := j.label(atlasLabel)
	if !chip.present || chip.conflict != nil || chip.value == "ascend-310" {
		return nil
	}
	if r := j.checkCores(chip.value == label310P); r != nil || chip.value != label310P {
		return r
	}
	for _, role := range j.roles {
		if dvpp := role.Template.Labels["vnpu-dvpp"]; role.count <= 2 && dvpp != "" && dvpp != "null" {
			return refuse(byVNPULabel, role.TemplatePath.Join(workload.LabelsPath).Field("vnpu-dvpp"), "vnpu-dvpp is %q, but a slice of %d AI cores has no such choice", dvpp, role.count).
				helpf("remove the label, or ask for 4 cores")
		}
	}
	return nil
}
