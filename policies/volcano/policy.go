package volcano

import (
	"slices"
	"strings"

	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"
	vcbus "volcano.sh/apis/pkg/apis/bus/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// Policy checks the job's list and each task's on its own.
var Policy = rule.Rule{
	ID:       "volcano-policy",
	Severity: rule.Error,
	Summary:  "Each lifecycle policy has one trigger that no other in its list has, and an action that a user may ask for.",
	Why:      "Volcano's webhook refuses the job. It does not check the action of an `exitCode` policy, so a wrong one there is a warning: it does nothing.",
	Source:   "volcano-sh/volcano: pkg/webhooks/admission/jobs/validate/util.go",
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		for list := range policyLists(p.Workload) {
			seen := triggers{events: make(map[vcbus.Event]bool), exitCodes: make(map[int32]bool)}
			for i := range list.policies {
				seen.check(p, &list.policies[i], list.path.Index(i))
			}
		}
	},
}

var (
	userEvents  = []string{"*", "PodFailed", "PodEvicted", "PodPending", "TaskCompleted", "TaskFailed", "JobUpdated", "Unknown"}
	userActions = []string{"AbortJob", "CompleteJob", "RestartJob", "RestartTask", "RestartPod", "RestartPartition", "ResumeJob", "TerminateJob"}
)

// triggers are those of the earlier policies in a list.
type triggers struct {
	events    map[vcbus.Event]bool
	exitCodes map[int32]bool
}

func (seen triggers) check(p *rule.Pass, policy *vcbatch.LifecyclePolicy, at manifest.Path) {
	hasEvents := policy.Event != "" || len(policy.Events) > 0
	switch code := policy.ExitCode; {
	case hasEvents && code != nil:
		p.Reportf(at.Field("exitCode"), "a policy cannot have both an event and an exitCode").AtKey().Helpf("split it in two")
	case hasEvents:
		seen.checkEvents(p, policy, at)
	case code == nil:
		p.Reportf(at, "the policy has nothing to trigger it").Helpf("give it an event or an exitCode")
		return
	case *code == 0:
		p.Reportf(at.Field("exitCode"), "exitCode 0 is not a failure, so no policy can match it").Helpf("use the event TaskCompleted")
	case seen.exitCodes[*code]:
		p.Reportf(at.Field("exitCode"), "another policy already handles exit code %d", *code).Helpf("keep one of them")
	default:
		seen.exitCodes[*code] = true
	}
	if action := string(policy.Action); !slices.Contains(userActions, action) {
		finding := p.Reportf(at.Field("action"), "a policy's action cannot be %q%s", action, suggest.Hint(action, userActions)).
			Helpf("use one of: %s", strings.Join(userActions, ", "))
		if !hasEvents {
			finding.As(rule.Warning)
		}
	}
}

func (seen triggers) checkEvents(p *rule.Pass, policy *vcbatch.LifecyclePolicy, at manifest.Path) {
	own := make(map[vcbus.Event]bool)
	check := func(event vcbus.Event, at manifest.Path) {
		switch {
		case own[event]:
		case !slices.Contains(userEvents, string(event)):
			p.Reportf(at, "a policy's event cannot be %q%s", event, suggest.Hint(string(event), userEvents)).Helpf("use one of: %s", strings.Join(userEvents, ", "))
			return
		case seen.events[event]:
			p.Reportf(at, "another policy already handles %s", event).Helpf("keep one of them")
		case len(seen.events) == 1 && seen.events[vcbus.AnyEvent] || len(seen.events) > 0 && event == vcbus.AnyEvent:
			p.Reportf(at, `"*" cannot be used with other events`).Helpf(`name each event, or keep "*" alone`)
		}
		own[event], seen.events[event] = true, true
	}
	for i, event := range policy.Events {
		check(event, at.Field("events").Index(i))
	}
	if policy.Event != "" {
		check(policy.Event, at.Field("event"))
	}
}
