package pod

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Hugepages leaves a request that differs from its limit to pod-extended-resource.
var Hugepages = rule.Rule{
	ID:       "pod-hugepages",
	Severity: rule.Error,
	Summary:  "Huge pages come in whole pages, and with a request or limit for CPU or memory.",
	Why:      refusedLate + " Where a LimitRange could still add the CPU or memory, their absence is a warning.",
	Source:   coreValidation,
	Check: func(p *rule.Pass) {
		for d := range demands(p) {
			names := d.names(func(name corev1.ResourceName, _ resource.Quantity) bool { return isHugepages(name) })
			for _, name := range names {
				checkWholePages(p, d, name)
			}
			if len(names) > 0 {
				checkComputeBeside(p, d, names[0])
			}
		}
	},
}

func checkWholePages(p *rule.Pass, d demand, name corev1.ResourceName) {
	size, err := resource.ParseQuantity(strings.TrimPrefix(string(name), corev1.ResourceHugePagesPrefix))
	at, q := d.at(name, anyQuantity)
	switch {
	case !isResourceName(name):
	case err != nil || size.IsZero() || !analysis.IsWhole(size):
		p.Reportf(at, "%q names no page size", name).AtKey().Helpf("use hugepages-2Mi or hugepages-1Gi")
	case q.Sign() > 0 && q.Value()%size.Value() != 0 && !isUnpaired(d, name):
		p.Reportf(at, "%s is not a whole number of %s pages", &q, &size).Helpf("give the total size, as a multiple of %s", &size)
	}
}

func checkComputeBeside(p *rule.Pass, d demand, hugepages corev1.ResourceName) {
	isCompute := func(name corev1.ResourceName, _ resource.Quantity) bool {
		// A name that is refused may be one of the two, misspelt.
		return name == corev1.ResourceCPU || name == corev1.ResourceMemory || !isResourceName(name)
	}
	if len(d.names(isCompute)) > 0 || d.mayBeCompleted() && (limitRangeGives(p, corev1.ResourceCPU) || limitRangeGives(p, corev1.ResourceMemory)) {
		return
	}
	at, _ := d.at(hugepages, anyQuantity)
	finding := p.Reportf(at, "%s is asked for without cpu or memory", hugepages).AtKey().Helpf("add a memory or cpu request")
	if d.mayBeCompleted() {
		finding.As(rule.Warning)
	}
}
