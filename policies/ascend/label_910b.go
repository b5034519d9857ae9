package ascend

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const label910b = "ascend-910b"

// Label910b leaves a label that is missing or uneven on a rank-table job to ascend-rings-label.
var Label910b = rule.Rule{
	ID:       "ascend-910b-label",
	Severity: rule.Error,
	Summary:  "On v5 and v6, a job for 910B or super-pod hardware is labelled ring-controller.atlas: ascend-910b.",
	Why:      "Those releases leave any other job Pending. The rule speaks only if settings.ascend.release names one of them.",
	Source:   "Ascend/mind-cluster v6.0.0: component/ascend-for-volcano/internal/ascend910/ascend910b/job.go",
	Check:    reportRefusal(by910bLabel),
}

func (j *npuJob) check910bLabel(h *hardware, release settings.AscendRelease) *refusal {
	if !h.needs910bLabel || !release.Within(oldest, settings.AscendV6) {
		return nil
	}
	return j.requireAtlasLabel(by910bLabel, "this hardware", label910b)
}

func (j *npuJob) requireAtlasLabel(c cause, needer string, legal ...string) *refusal {
	label := j.label(atlasLabel)
	switch {
	case (!label.present || label.conflict != nil) && len(analysis.RankTables(j.Workload)) > 0:
		return nil
	case label.conflict != nil:
		return refuse(c, label.conflict.path, "%s is %q here but %q elsewhere in the job, and %s needs one value", atlasLabel, label.conflict.value, label.value, needer).
			helpf("use the same value on the job and every pod template")
	case !slices.Contains(legal, label.value):
		return refuse(c, j.where(label, workload.LabelsPath, atlasLabel), "%s needs the label %s: %s", needer, atlasLabel, strings.Join(legal, " or ")).
			helpf("set it on the job and every pod template")
	}
	return nil
}
