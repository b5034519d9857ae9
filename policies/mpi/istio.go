package mpi

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const istioInjectKey = "sidecar.istio.io/inject"

// Istio needs the job's Namespace: in the cluster, or among the files.
var Istio = rule.Rule{
	ID:       "mpi-istio-injection",
	Severity: rule.Warning,
	Summary:  "In a namespace with Istio injection, the pods of an MPIJob, or of a distributed PyTorchJob or Volcano Job, opt out of the sidecar.",
	Why: "Ranks connect to each other's pod addresses on ports that the proxy does not know, and a sidecar that keeps running keeps the launcher from completing. " +
		"The rule passes over a template that makes the choice either way, and one on the host's network.",
	Source: "istio/istio: pkg/kube/inject/inject.go",
	Kinds:  []workload.Kind{workload.MPIJob, workload.PyTorchJob, workload.VolcanoJob},
	Check: func(p *rule.Pass) {
		if w := p.Workload; w.MPI == nil && w.Pods() < 2 || w.Volcano != nil && !w.Volcano.HasPlugin("svc") {
			return
		}
		var injected []*workload.Role
		for _, role := range p.Workload.Roles {
			if role.Template.Labels[istioInjectKey] == "" && role.Template.Annotations[istioInjectKey] == "" && !role.Spec.HostNetwork {
				injected = append(injected, role)
			}
		}
		if len(injected) == 0 || !injectsSidecars(p) {
			return
		}
		names := injected[0].Name
		if len(injected) > 1 {
			names += " and " + injected[1].Name
		}
		p.Reportf(injected[0].TemplatePath.Field("metadata", "labels"), "namespace %q adds Istio's sidecar to the pods of %s, which breaks the connections between ranks", p.Workload.Namespace, names).AtKey().
			Helpf("add the label %s: \"false\" to the template of %s", istioInjectKey, names)
	},
}

func injectsSidecars(p *rule.Pass) bool {
	namespace := analysis.NamespaceOf(p)
	if namespace == nil {
		return false
	}
	if injection, ok := namespace.Labels["istio-injection"]; ok {
		return injection == "enabled"
	}
	return namespace.Labels["istio.io/rev"] != ""
}
