package pod

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// ExtendedResource leaves NPUs to ascend-npu-request, and CXI devices to the slingshot family.
var ExtendedResource = rule.Rule{
	ID:       "pod-extended-resource",
	Severity: rule.Error,
	Summary:  "A request for a device or for huge pages equals its limit, a device count is whole, and no quantity is negative.",
	Why: refusedLate + " A limit alone is fine: the request is copied from it. A TrainJob's missing limit is a warning, " +
		"since its runtime may hold one.",
	Source: coreValidation,
	Check: func(p *rule.Pass) {
		isCXI := analysis.IsCXI(p.Settings)
		for d := range demands(p) {
			faulty := d.names(func(name corev1.ResourceName, q resource.Quantity) bool {
				return (isImpossible(name, q) || isUnpaired(d, name)) && !analysis.IsNPU(name) && !isCXI(name) && isResourceName(name)
			})
			for _, name := range faulty {
				reportExtended(p, d, name)
			}
		}
	},
}

func isImpossible(name corev1.ResourceName, q resource.Quantity) bool {
	return q.Sign() < 0 || isExtended(name) && !analysis.IsWhole(q)
}

func isUnpaired(d demand, name corev1.ResourceName) bool {
	if !isExtended(name) && !isHugepages(name) {
		return false
	}
	request, requested := d.Requests[name]
	limit, limited := d.Limits[name]
	return requested && (!limited || request.Cmp(limit) != 0)
}

func reportExtended(p *rule.Pass, d demand, name corev1.ResourceName) {
	request := d.Requests[name]
	limit, limited := d.Limits[name]
	switch at, q := d.at(name, func(q resource.Quantity) bool { return isImpossible(name, q) }); {
	case q.Sign() < 0:
		p.Reportf(at, "%s of %s is negative", &q, name).Helpf("ask for zero or more")
	case isImpossible(name, q):
		p.Reportf(at, "%s of %s is not a whole number of devices", &q, name).Helpf("ask for a whole number")
	case limited:
		p.Reportf(at, "%s has a request of %s but a limit of %s", name, &request, &limit).Helpf("make the request and the limit equal")
	case !d.mayBeCompleted() || !limitRangeGives(p, name):
		finding := p.Reportf(at, "%s has a request of %s but no limit", name, &request).Helpf("add the limit %s: %s", name, &request)
		// A limit with no request of its own may be this resource, misspelt.
		if others := analysis.Unpaired(d.Limits, d.Requests, isExtended); len(others) > 0 {
			finding.Helpf("add the limit %s: %s, or correct %s if that was meant to be it", name, &request, others[0])
		} else {
			finding.WithFix(manifest.Set(d.path().Field("limits", string(name)), request.String()))
		}
		if d.container == nil {
			finding.As(rule.Warning)
		}
	}
}
