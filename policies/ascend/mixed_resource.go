package ascend

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// MixedResource passes over the companion resources of other device plugins, such as Ascend310P-memory.
var MixedResource = rule.Rule{
	ID:       "ascend-mixed-resource",
	Severity: rule.Warning,
	Summary:  "A job that Volcano schedules asks for one kind of NPU.",
	Why:      "The plugin picks one handler for the whole job, from whichever kind it happens to meet first.",
	Source:   "Ascend/mind-cluster: component/ascend-for-volcano/plugin/job.go",
	Check: func(p *rule.Pass) {
		j := npuJobOf(p)
		if j.resource != "" || !j.sound || !j.onVolcano {
			return
		}
		var first corev1.ResourceName
		for _, role := range j.roles {
			for _, c := range role.Containers {
				for _, name := range npuNames(&c.Resources) {
					if count := c.Request(name); count.IsZero() || !isWholeChip(name) && !isStaticSlice(name) && name != npuCore {
						continue
					}
					if first = cmp.Or(first, name); name != first {
						p.Reportf(c.ResourcePath(name), "the job asks for both %s and %s", first, name).AtKey().Helpf("use one kind, or split the job in two")
						return
					}
				}
			}
		}
	},
}
