package ascend

import (
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// AcjobQueue assumes gang scheduling, which is the operator's default.
var AcjobQueue = rule.Rule{
	ID:       "acjob-queue",
	Severity: rule.Error,
	Summary:  "An AscendJob with a schedulingPolicy names a Volcano queue in it.",
	Why:      "The operator looks the queue up even if its name is empty. " + markedFailed + " A queue that is named but not found is a warning.",
	Source:   acjobSource,
	Kinds:    ascendJobs,
	Check: func(p *rule.Pass) {
		policy := p.Workload.Ascend.RunPolicy.SchedulingPolicy
		if policy == nil || !npuJobOf(p).onVolcano {
			return
		}
		switch policy.Queue {
		case "":
			at := schedulingPolicy.Field("queue")
			p.Reportf(at, "schedulingPolicy names no queue, and the operator does not default it").Helpf("add queue: default").WithFix(manifest.Set(at, "default"))
		case "default":
			// Volcano creates it.
		default:
			if status := p.Get(inventory.VolcanoQueue, policy.Queue).Status; status == inventory.Absent || status == inventory.NotAmongInputs {
				p.Reportf(schedulingPolicy.Field("queue"), "there is no Volcano queue %q, so the operator will fail the job", policy.Queue).
					Helpf("create the queue first, or name another").As(rule.Warning)
			}
		}
	},
}
