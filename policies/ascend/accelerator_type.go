package ascend

import (
	"fmt"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// AcceleratorType speaks only where the selector is what picks the handler.
var AcceleratorType = rule.Rule{
	ID:       "ascend-accelerator-type",
	Severity: rule.Error,
	Summary:  "The node selector accelerator-type has one value in a job, and one that the scheduler knows.",
	Why: "Otherwise the plugin has no handler for the job, and leaves it Pending or picks no NPUs for it. v6 only logs this, so it is a warning unless " +
		"settings.ascend.release is set.",
	Source: schedulerSource + "/factory.go",
	Check:  reportRefusal(byAcceleratorType),
}

func refuseSelector(selector entry, release settings.AscendRelease) *refusal {
	if release == settings.AscendV6 {
		return nil
	}
	if other := selector.conflict; other != nil {
		return refuse(byAcceleratorType, other.path, "%s is %q here but %q in another role, and the scheduler takes one value for a job", acceleratorKey, other.value, selector.value).
			helpf("use the same value in every role")
	}
	selectors, _ := known(release)
	return refuse(byAcceleratorType, selector.path, "the scheduler has no handler for %s %q", acceleratorKey, selector.value).
		helpf("%s", choose(selector.value, selectors))
}

// choose is the help for a value that is none of the legal ones.
func choose(value string, legal []string) string {
	if closest := suggest.Closest(value, legal); closest != "" {
		return fmt.Sprintf("did you mean %q?", closest)
	}
	return "use one of: " + strings.Join(legal, ", ")
}
