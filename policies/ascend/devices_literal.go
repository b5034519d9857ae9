package ascend

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// DevicesLiteral speaks once for a job, whether or not it asks for NPUs.
var DevicesLiteral = rule.Rule{
	ID:       "ascend-devices-literal",
	Severity: rule.Warning,
	Summary:  "ASCEND_VISIBLE_DEVICES is not a fixed list of chips.",
	Why:      "The runtime mounts the chips that the manifest lists, not those that the pod was given, and they may belong to another job.",
	Source:   runtimeSource,
	Check: func(p *rule.Pass) {
		for c := range p.Workload.Containers() {
			if env, at := c.Variable(devicesVariable); env != nil && env.Value != "" && strings.Trim(env.Value, "0123456789,- ") == "" {
				p.Reportf(at.Field("value"), "%s names the chips %s, whichever ones the pod is given", devicesVariable, env.Value).
					Helpf("remove the variable, and ask for the NPUs under resources")
				return
			}
		}
	},
}
