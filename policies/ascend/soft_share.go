package ascend

import (
	"math"
	"strconv"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// SoftShare is about jobs that share one chip by quota.
var SoftShare = rule.Rule{
	ID:       "ascend-soft-share",
	Severity: rule.Error,
	Summary:  "A job with the policy chip1-softShareDev has labels for its core quota, its memory quota and its sharing policy.",
	Why:      "The scheduler leaves it Pending if one is missing or out of range.",
	Source:   schedulerSource + "/policy/chip1softsharedev/job.go",
	Check:    reportRefusal(bySoftShare),
}

func between(least, most int) func(string) bool {
	return func(value string) bool {
		n, err := strconv.Atoi(value)
		return err == nil && least <= n && n <= most
	}
}

var shareLabels = []struct {
	key, wanted string
	accepts     func(string) bool
}{
	{"huawei.com/scheduler.softShareDev.aicoreQuota", "a percentage from 1 to 100", between(1, 100)},
	{"huawei.com/scheduler.softShareDev.hbmQuota", "a whole number of at least 1", between(1, math.MaxInt)},
	{"huawei.com/scheduler.softShareDev.policy", "fixed-share, elastic or best-effort", func(value string) bool {
		return value == "fixed-share" || value == "elastic" || value == "best-effort"
	}},
}

func (j *npuJob) checkSoftShare() *refusal {
	for _, share := range shareLabels {
		if label := j.label(share.key); !share.accepts(label.value) {
			return refuse(bySoftShare, j.where(label, workload.LabelsPath, share.key), "sharing a chip needs the label %s to be %s", share.key, share.wanted).
				helpf("set it on the job and its pod templates")
		}
	}
	return nil
}
