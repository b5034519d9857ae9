package volcano

import (
	"slices"

	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// NUMACPU follows the webhook, which reads a limit only where there is no request of any kind.
var NUMACPU = rule.Rule{
	ID:       "volcano-numa-cpu",
	Severity: rule.Error,
	Summary:  "Under a NUMA topologyPolicy, each container asks for a whole number of CPUs.",
	Why:      "Only whole CPUs can be pinned, and Volcano's webhook refuses the job. Init containers count too.",
	Source:   admissionSource,
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		for i, role := range p.Workload.Roles {
			policy := p.Workload.Volcano.Tasks[i].TopologyPolicy
			if !slices.Contains([]vcbatch.NumaPolicy{vcbatch.BestEffort, vcbatch.Restricted, vcbatch.SingleNumaNode}, policy) {
				continue
			}
			for _, c := range role.All {
				list, name := c.Resources.Requests, "requests"
				if len(list) == 0 {
					list, name = c.Resources.Limits, "limits"
				}
				if cpu := list.Cpu(); cpu.IsZero() || cpu.MilliValue()%1000 != 0 {
					p.Reportf(c.Path.Field("resources", name, "cpu"), "container %q asks for %s CPUs, but topologyPolicy %s needs a whole number above 0", c.Name, cpu, policy).
						Helpf("request whole CPUs, or remove topologyPolicy")
				}
			}
		}
	},
}
