package ascend

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const schedulerSource = "Ascend/mind-cluster: component/ascend-for-volcano/internal/npu"

// cause says which rule reports a refusal.
type cause uint8

const (
	byCount cause = iota
	byAcceleratorType
	byMissingPolicy
	byBlock
	byCPUPod
	byVNPULabel
	bySoftShare
	by910bLabel
	byV5Selector
)

// refusal is why one release of the scheduler leaves a job Pending.
type refusal struct {
	cause         cause
	path          manifest.Path
	message, help string
	// doubtful marks one that rests on something the manifest does not show.
	doubtful bool
}

func refuse(c cause, path manifest.Path, format string, args ...any) *refusal {
	return &refusal{cause: c, path: path, message: fmt.Sprintf(format, args...)}
}

func (r *refusal) helpf(format string, args ...any) *refusal {
	r.help = fmt.Sprintf(format, args...)
	return r
}

// targetRelease is the release that a job is judged by.
func targetRelease(p *rule.Pass) settings.AscendRelease {
	return cmp.Or(p.Settings.Ascend.Release, newest)
}

// refusalOf returns the first thing that the target release refuses, or nil. With no release set, it is
// doubtful unless every release refuses the job.
func refusalOf(p *rule.Pass) *refusal {
	return *workload.Once(&p.Memo, func() *refusal {
		j := npuJobOf(p)
		if !j.isScheduled() {
			return nil
		}
		r := j.schedule(targetRelease(p))
		if r == nil || r.doubtful || p.Settings.Ascend.Release != "" {
			return r
		}
		for _, release := range slices.Backward(newest.Values()) {
			if j.schedule(settings.AscendRelease(release)) == nil {
				r.doubtful, r.message = true, r.message+" (MindCluster "+release+" allows it)"
				break
			}
		}
		return r
	})
}

// reportRefusal is the check of each rule that the scheduler enforces.
func reportRefusal(c cause) func(*rule.Pass) {
	return func(p *rule.Pass) {
		if r := refusalOf(p); r != nil && r.cause == c {
			if finding := p.Reportf(r.path, "%s", r.message).Helpf("%s", r.help); r.doubtful {
				finding.As(rule.Warning)
			}
		}
	}
}

// schedule validates the job as that release of the plugin does.
func (j *npuJob) schedule(release settings.AscendRelease) *refusal {
	var r *refusal
	switch {
	case j.resource == npuCore:
		r = j.checkDynamicSlices(release)
	case isStaticSlice(j.resource):
		r = j.checkCounts(counts{1}, "a static virtual NPU")
	case j.resource == ascend310 || j.resource == ascend310P:
		r = j.checkInferenceCards()
	default:
		r = j.checkTrainingChips(release)
	}
	if r == nil && release == settings.AscendV5 {
		return j.checkV5Selector()
	}
	return r
}

func (j *npuJob) checkTrainingChips(release settings.AscendRelease) *refusal {
	h, chosenBy, r := j.handler(release)
	if h == nil {
		return r
	}
	legal, what := h.alone, cmp.Or(chosenBy, "an Ascend 910 module")
	if j.pods > 1 && h.together != nil {
		legal, what = h.together, what+" in a job of several pods"
	}
	if r := j.checkCounts(legal, what); r != nil {
		if chosenBy == "" {
			r.doubtful, r.help = true, r.help+", or name the hardware with the node selector "+acceleratorKey+" or the annotation "+policyKey
		}
		return r
	}
	if h.superPod {
		r = j.checkBlocks(h, release)
	} else if slices.Contains(h.policies, softSharePolicy) {
		r = j.checkSoftShare()
	}
	return cmp.Or(r, j.checkCPUPods(h, release), j.check910bLabel(h, release))
}

// handler picks the hardware by policy, else by the presence of sp-block, else by selector. chosenBy is "" for the default.
func (j *npuJob) handler(release settings.AscendRelease) (h *hardware, chosenBy string, r *refusal) {
	if r := j.checkPolicyPresent(release); r != nil {
		return nil, "", r
	}
	if policy := j.annotation(policyKey); policy.present {
		if h := byPolicy(policy.value, release); h != nil {
			return h, "policy " + policy.value, nil
		}
	}
	selector := j.selector(acceleratorKey)
	if release != settings.AscendV5 && j.annotation(spBlockKey).present {
		if h := bySelector(superPod8, release); h != nil && selector.value == superPod8 {
			return h, superPod8, nil
		}
		return bySelector(superPod16, release), "a super-pod", nil
	}
	if !selector.present {
		return bySelector(plainModule, release), "", nil
	}
	if h = bySelector(selector.value, release); h == nil || selector.conflict != nil && !strings.Contains(selector.value, "card") {
		return nil, "", refuseSelector(selector, release)
	}
	return h, acceleratorKey + " " + selector.value, nil
}
