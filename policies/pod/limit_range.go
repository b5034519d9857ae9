package pod

import (
	"iter"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// LimitRange is a warning because an admin can change the range.
var LimitRange = rule.Rule{
	ID:       "pod-limit-range",
	Severity: rule.Warning,
	Summary:  "A container's resources fit its namespace's LimitRange.",
	Why: "The range is applied to pods, not to jobs, so the job is accepted and each pod refused. " +
		"That includes a request above the default limit that the range gives a container with no limit.",
	Source: "kubernetes/kubernetes: plugin/pkg/admission/limitranger/admission.go",
	Check: func(p *rule.Pass) {
		for name, item := range containerRanges(p) {
			if checkRange(p, name, item) {
				return
			}
		}
	},
}

// containerRanges yields what the known LimitRanges say of containers, each with its range's name.
func containerRanges(p *rule.Pass) iter.Seq2[string, *corev1.LimitRangeItem] {
	return func(yield func(string, *corev1.LimitRangeItem) bool) {
		for _, object := range p.List(inventory.LimitRange) {
			limitRange := manifest.View[corev1.LimitRange](object)
			if limitRange == nil {
				continue
			}
			for i := range limitRange.Spec.Limits {
				if item := &limitRange.Spec.Limits[i]; item.Type == corev1.LimitTypeContainer && !yield(object.Name, item) {
					return
				}
			}
		}
	}
}

// limitRangeGives reports whether a known LimitRange gives containers a request or limit for the resource.
func limitRangeGives(p *rule.Pass, name corev1.ResourceName) bool {
	for _, item := range containerRanges(p) {
		// Max and Min stand in for a default that is not written.
		for _, list := range [...]corev1.ResourceList{item.Default, item.DefaultRequest, item.Max, item.Min} {
			if _, given := list[name]; given {
				return true
			}
		}
	}
	return false
}

func checkRange(p *rule.Pass, rangeName string, item *corev1.LimitRangeItem) (reported bool) {
	for d := range demands(p) {
		for _, name := range d.names(func(corev1.ResourceName, resource.Quantity) bool { return true }) {
			at, asked := d.at(name, anyQuantity)
			_, limited := d.Limits[name]
			if most, capped := item.Max[name]; capped && asked.Cmp(most) > 0 {
				p.Reportf(at, "%s of %s is above the %s that LimitRange %q allows, so the pod will be refused", name, &asked, &most, rangeName).Helpf("ask for less, or have the range raised")
				return true
			}
			if limit, given := item.Default[name]; given && !limited && asked.Cmp(limit) > 0 {
				p.Reportf(at, "the request for %s of %s is above the limit of %s that LimitRange %q will add, so the pod will be refused", name, &asked, &limit, rangeName).
					Helpf("write a limit of at least %s", &asked)
				return true
			}
		}
	}
	return false
}
