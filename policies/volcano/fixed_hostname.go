package volcano

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// FixedHostname matters only with the svc plugin.
var FixedHostname = rule.Rule{
	ID:       "volcano-fixed-hostname",
	Severity: rule.Warning,
	Summary:  "A task of several pods leaves their hostnames to the svc plugin.",
	Why:      "A hostname in the template is given to every pod, and the task's host list then holds one entry.",
	Source:   svcSource,
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		for _, role := range p.Workload.Roles {
			if role.Spec.Hostname != "" && role.Replicas > 1 && p.Workload.Volcano.HasPlugin("svc") {
				p.Reportf(role.SpecPath.Field("hostname"), "all %d pods are called %q, so the task's host list holds one entry", role.Replicas, role.Spec.Hostname).Helpf("remove hostname")
			}
		}
	},
}
