package ascend

import (
	"strconv"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// SpBlock also covers ra-block, which divides a block among racks.
var SpBlock = rule.Rule{
	ID:       "ascend-sp-block",
	Severity: rule.Error,
	Summary:  "A super-pod job's sp-block and ra-block fit its NPUs.",
	Why: "The scheduler places pods in blocks of sp-block NPUs, and leaves the job Pending if they do not come out even. For one pod, sp-block equals its NPUs; " +
		"for several, it is a number of whole nodes that divides the total. From v26 it defaults to the total. ra-block is a power of two that divides it.",
	Source: schedulerSource + "/ascend910/ascend910a3/superpod/frame.go, policy/chip8node8ra64sp/job.go",
	Check:  reportRefusal(byBlock),
}

const (
	raBlockKey = "ra-block"
	rackNPUs   = 64
)

func (j *npuJob) checkBlocks(h *hardware, release settings.AscendRelease) *refusal {
	node, written := h.together[0], j.annotation(spBlockKey)
	block, err := strconv.ParseInt(written.value, 10, 64)
	// Some handlers take any smaller block for one node.
	smallBlocks := h.cpuPods == cpuPodsRefused || release.Within(oldest, settings.AscendV71)
	switch {
	case !written.present && release.Within(settings.AscendV260, newest):
		block = j.npus
	case !written.present:
		return refuse(byBlock, workload.AnnotationsPath.Field(spBlockKey), "a super-pod job needs the annotation %s", spBlockKey).helpf(`add %s: "%d"`, spBlockKey, j.npus)
	case err != nil || block < 1:
		return refuse(byBlock, written.path, "%s is %q, which is not a number of NPUs", spBlockKey, written.value).helpf(`use "%d" for one block`, j.npus)
	case j.pods == 1 && block != j.npus:
		return refuse(byBlock, written.path, "%s is %d, but must equal the NPU count of the job's only pod, %d", spBlockKey, block, j.npus).helpf(`set it to "%d"`, j.npus)
	case j.pods > 1 && block%node != 0 && (block > node || !smallBlocks):
		return refuse(byBlock, written.path, "%s is %d, which is not a whole number of nodes of %d NPUs", spBlockKey, block, node).
			helpf("use a multiple of %d that divides %d", node, j.npus)
	case j.npus%block != 0 && j.gangIsWhole():
		return refuse(byBlock, written.path, "%s is %d, which does not divide the job's %d NPUs", spBlockKey, block, j.npus).
			helpf("use a multiple of %d that divides %d, or change the replicas", node, j.npus)
	}
	if j.annotation(policyKey).value == rackPolicy {
		return j.checkRackBlock(block, node)
	}
	return nil
}

func (j *npuJob) checkRackBlock(block, node int64) *refusal {
	written := j.annotation(raBlockKey)
	if !written.present {
		return nil
	}
	nodes := func(npus int64) int64 { return (npus + node - 1) / node }
	switch rack, err := strconv.ParseInt(written.value, 10, 64); {
	case err != nil || rack < 1 || rack > rackNPUs || rack&(rack-1) != 0:
		return refuse(byBlock, written.path, "%s is %q, but must be a power of two up to %d", raBlockKey, written.value, rackNPUs).helpf("use the NPUs that must share a rack")
	case nodes(block)%nodes(rack) != 0:
		return refuse(byBlock, written.path, "%s is %d, which does not divide a block of %d NPUs", raBlockKey, rack, block).helpf("lower it, or raise %s", spBlockKey)
	}
	return nil
}
