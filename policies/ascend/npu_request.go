package ascend

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// NPURequest leaves a limit with no request to the mutator ascend-add-request.
var NPURequest = rule.Rule{
	ID:       "ascend-npu-request",
	Severity: rule.Error,
	Summary:  "A request for NPUs is a whole number and equals its limit.",
	Why: "NPUs cannot be overcommitted, so the API server refuses any other pod. A custom resource that holds the template is accepted " +
		"all the same, and never gets its pods.",
	Source: "kubernetes/kubernetes: pkg/apis/core/validation/validation.go",
	Check: func(p *rule.Pass) {
		for path, resources := range p.Workload.Resources() {
			for _, name := range npuNames(resources) {
				checkNPURequest(p, path, resources, name)
			}
		}
	},
}

func npuNames(resources *corev1.ResourceRequirements) []corev1.ResourceName {
	return analysis.ResourceNames(resources, func(name corev1.ResourceName, _ resource.Quantity) bool { return analysis.IsNPU(name) })
}

func checkNPURequest(p *rule.Pass, path manifest.Path, resources *corev1.ResourceRequirements, name corev1.ResourceName) {
	request, requested := resources.Requests[name]
	limit, limited := resources.Limits[name]
	at := func(list string) manifest.Path { return path.Field(list, string(name)) }
	switch {
	case limited && !analysis.IsWhole(limit):
		p.Reportf(at("limits"), "%s of %s is not a count of NPUs", &limit, name).Helpf("ask for a whole number")
	case requested && !analysis.IsWhole(request):
		p.Reportf(at("requests"), "%s of %s is not a count of NPUs", &request, name).Helpf("ask for a whole number")
	case !limited:
		if others := analysis.Unpaired(resources.Limits, resources.Requests, analysis.IsNPU); len(others) > 0 {
			p.Reportf(at("requests"), "the request is for %s, but the limit is for %s", name, others[0]).AtKey().Helpf("name the same resource in both")
			return
		}
		finding := p.Reportf(at("limits"), "%s has a request of %s but no limit", name, &request).
			Helpf("add the limit %s: %s", name, &request).WithFix(manifest.Set(at("limits"), request.Value()))
		// Its runtime may hold the limit.
		if p.Workload.Train != nil {
			finding.As(rule.Warning)
		}
	case requested && request.Cmp(limit) != 0:
		odd := "requests"
		if likelierSlip(limit, request) {
			odd = "limits"
		}
		p.Reportf(at(odd), "%s has a request of %s but a limit of %s", name, &request, &limit).Helpf("make the request and the limit equal")
	}
}

// likelierSlip guesses which of two counts was changed without the other: the one that does not
// divide a node of eight, or else the smaller, since manifests start out asking for a whole node.
func likelierSlip(a, b resource.Quantity) bool {
	dividesNode := func(q resource.Quantity) bool { return q.Value() > 0 && 8%q.Value() == 0 }
	if dividesNode(a) != dividesNode(b) {
		return dividesNode(b)
	}
	return a.Cmp(b) < 0
}
