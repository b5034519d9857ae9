package ascend

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// NPUCount reads the table in hardware.go.
var NPUCount = rule.Rule{
	ID:       "ascend-npu-count",
	Severity: rule.Error,
	Summary:  "Each pod asks for a number of NPUs that its hardware can give.",
	Why: "Huawei's Volcano plugin leaves any other job Pending for ever. It picks the hardware by the annotation huawei.com/schedule_policy, " +
		"else by the presence of sp-block, else by the node selector accelerator-type. This is a warning if the job does not name its hardware, or if " +
		"settings.ascend.release is unset and an older release allows the count. Pods that go to another scheduler are left alone.",
	Source: schedulerSource,
	Check:  reportRefusal(byCount),
}

func (j *npuJob) checkCounts(legal counts, what string) *refusal {
	for _, role := range j.roles {
		if legal != nil && !slices.Contains(legal, role.count) {
			return refuse(byCount, role.asker.ResourcePath(j.resource), "a pod asks for %d NPUs, but %s takes %s", role.count, what, legal).
				helpf("change the request and the limit")
		}
	}
	return nil
}

var inferenceNode, duoNode, card310, duoCard = upTo(64), upTo(16), upTo(4), upTo(2)

func (j *npuJob) checkInferenceCards() *refusal {
	oneCard := j.label("npu-310-strategy").value == "card"
	duo := j.resource == ascend310P && j.label("duo").value == "true"
	if distributed := j.label("distributed"); duo && distributed.value == "true" && j.pods > 1 {
		return refuse(byCount, distributed.path, "a distributed job on Atlas 300I Duo cards must have one NPU pod, not %d", j.pods).
			helpf("put all the NPUs in one pod, or remove the label")
	}
	switch {
	case duo && oneCard:
		r := j.checkCounts(duoCard, "one Atlas 300I Duo card")
		if r != nil {
			// The plugin's code finds no such card, yet one of Huawei's own samples asks for 8.
			r.doubtful, r.help = true, r.help+", or set npu-310-strategy: chip"
		}
		return r
	case duo:
		return j.checkCounts(duoNode, "a node of Atlas 300I Duo cards")
	case oneCard && j.resource == ascend310:
		return j.checkCounts(card310, "one Atlas 300I card")
	}
	return j.checkCounts(inferenceNode, "an inference node")
}

// checkCores is for npu-core, which counts a chip's AI cores.
func (j *npuJob) checkCores(on310P bool) *refusal {
	slice, chips, text := counts{1, 2, 4}, counts{8, 10}, "1, 2, 4, or a multiple of 8 or 10"
	if !on310P {
		slice, chips, text = counts{5, 6, 10, 12}, counts{20, 24, 25}, "5, 6, 10, 12, or a multiple of 20, 24 or 25, by chip"
	}
	for _, role := range j.roles {
		if !slices.Contains(slice, role.count) && !slices.ContainsFunc(chips, func(cores int64) bool { return role.count%cores == 0 }) {
			r := refuse(byCount, role.asker.ResourcePath(npuCore), "a pod asks for %d AI cores, but a virtual NPU has %s", role.count, text)
			// Which chip a 910 node holds is not in the manifest.
			r.doubtful = !on310P
			return r.helpf("change the request and the limit")
		}
	}
	return nil
}
