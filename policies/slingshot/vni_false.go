package slingshot

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// VNIFalse rests on the service's code, which differs here from its guide.
var VNIFalse = rule.Rule{
	ID:       "vni-false",
	Severity: rule.Warning,
	Summary:  "A job that wants no VNI leaves the annotation out.",
	Why:      "The service knows \"true\" and \"yes\". It takes any other value for the name of a VniClaim, and keeps failing to find one called \"false\".",
	Source:   "opencube-horizon/vni-service: endpoint/controller.go",
	Check: func(p *rule.Pass) {
		if value := p.Workload.Annotations[analysis.VNIAnnotation]; meansOff(value) && watchedByVNIService(p) {
			p.Reportf(vniPath, "vni: %q is read as the name of a VniClaim, not as off", value).Helpf("remove the annotation")
		}
	},
}

func meansOff(value string) bool {
	return strings.EqualFold(value, "false") || strings.EqualFold(value, "no")
}
