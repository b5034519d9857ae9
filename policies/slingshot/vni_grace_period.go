package slingshot

import (
	"strings"

	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const maxVNIGraceSeconds = 30

// VNIGracePeriod leaves out Volcano Jobs: the plugin looks for the period at a path that they lack.
var VNIGracePeriod = rule.Rule{
	ID:       "vni-grace-period",
	Severity: rule.Warning,
	Summary:  "A job that asks for a VNI gives its pods at most 30 seconds to end.",
	Why:      "With a longer period the CXI CNI plugin sets up no private network, and says so only in a log on the node. The pod starts without it.",
	Source:   "caps-tum/paper-2025-shs-k8s: deployment/patches/cni_plugins",
	Kinds:    []workload.Kind{workload.BatchJob, workload.Deployment},
	Check: func(p *rule.Pass) {
		value, role := p.Workload.Annotations[analysis.VNIAnnotation], p.Workload.Roles[0]
		seconds := ptr.Deref(role.Spec.TerminationGracePeriodSeconds, 0)
		if seconds > maxVNIGraceSeconds && (strings.EqualFold(value, "true") || strings.EqualFold(value, "yes")) {
			p.Reportf(role.SpecPath.Field("terminationGracePeriodSeconds"), "a grace period of %d seconds is too long for a pod to get its VNI", seconds).
				Helpf("lower it to %d or less", maxVNIGraceSeconds)
		}
	},
}
