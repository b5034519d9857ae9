package ascend

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// SplitContainers speaks once for a job.
var SplitContainers = rule.Rule{
	ID:       "ascend-split-containers",
	Severity: rule.Warning,
	Summary:  "One container of a pod holds all its NPUs.",
	Why: "Volcano picks chips for the pod as a whole, and the device plugin then looks for a pod with as many as the one container asks for. " +
		"It finds none, and the kubelet rejects the pod.",
	Source: "Ascend/mind-cluster: component/ascend-device-plugin/pkg/server/plugin.go",
	Check: func(p *rule.Pass) {
		j := npuJobOf(p)
		if !j.isScheduled() {
			return
		}
		for _, role := range j.roles {
			for _, c := range role.Containers {
				if c != role.asker && analysis.ContainerDevices(c, analysis.IsNPU) > 0 {
					p.Reportf(c.ResourcePath(j.resource), "containers %q and %q both ask for NPUs", role.asker.Name, c.Name).Helpf("give them all to one container, or use two pods")
					return
				}
			}
		}
	},
}
