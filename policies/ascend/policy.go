package ascend

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Policy covers both a policy that is missing and one that is not known.
var Policy = rule.Rule{
	ID:       "ascend-policy",
	Severity: rule.Error,
	Summary:  "The annotation huawei.com/schedule_policy is one that the scheduler knows, and a job that asks for huawei.com/npu has one.",
	Why: "That resource does not name the hardware, so without a policy the job has no handler and stays Pending. An unknown policy is a warning: " +
		"the scheduler silently falls back on the node selector, or on the older 910 module.",
	Source: schedulerSource + "/factory.go",
	Check: func(p *rule.Pass) {
		reportRefusal(byMissingPolicy)(p)
		j, release := npuJobOf(p), targetRelease(p)
		if !j.isScheduled() || j.resource != ascend910 && j.resource != anyNPU {
			return
		}
		switch policy := j.annotation(policyKey); {
		case !policy.present || byPolicy(policy.value, release) != nil:
		case !release.Within(settings.AscendV73, newest):
			p.Reportf(policy.path, "MindCluster %s ignores %s", release, policyKey).Helpf("name the hardware with the node selector %s", acceleratorKey).As(rule.Warning)
		default:
			_, policies := known(release)
			p.Reportf(policy.path, "the scheduler does not know the policy %q, and will ignore it", policy.value).Helpf("%s", choose(policy.value, policies)).As(rule.Warning)
		}
	},
}

func (j *npuJob) checkPolicyPresent(release settings.AscendRelease) *refusal {
	switch {
	case j.resource != anyNPU:
		return nil
	case !release.Within(settings.AscendV260, newest):
		return refuse(byMissingPolicy, j.roles[0].asker.ResourcePath(anyNPU), "MindCluster %s does not know the resource %s", release, anyNPU).
			helpf("ask for %s", ascend910)
	case !j.annotation(policyKey).present:
		return refuse(byMissingPolicy, workload.AnnotationsPath.Field(policyKey), "the job asks for %s but has no %s, so the scheduler has no handler for it", anyNPU, policyKey).
			helpf("add the annotation, with the hardware's policy, such as chip4-node8 or %s", rackPolicy)
	}
	return nil
}
