package kueue

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// NoRequests catches a job that passes through its queue uncounted.
var NoRequests = rule.Rule{
	ID:       "kueue-no-requests",
	Severity: rule.Warning,
	Summary:  "A queued job requests some resource.",
	Why: "Kueue counts only requests, so it admits the job at once however full the queue is, and gives it no flavor's nodes or tolerations. " +
		"The rule is quiet if the job claims devices, the namespace has a LimitRange, or the ClusterQueue counts pods.",
	Source: "kubernetes-sigs/kueue: pkg/scheduler/flavorassigner/flavorassigner.go",
	Kinds:  queueable,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if w.Labels[queueLabel] == "" || len(w.Roles) == 0 || slices.ContainsFunc(w.Roles, requestsAnything) {
			return
		}
		if q := queuesOf(p); q.name == "" || q.cluster != nil && q.cluster.covers(corev1.ResourcePods) || len(p.List(inventory.LimitRange)) > 0 {
			return
		}
		largest := slices.MaxFunc(w.Roles, func(a, b *workload.Role) int { return cmp.Compare(a.Replicas, b.Replicas) })
		if len(largest.Containers) > 0 {
			p.Reportf(largest.Containers[0].Path.Field("resources"), "the job requests no resources, so queue %q will admit it at once and count nothing", w.Labels[queueLabel]).
				Helpf("request the CPU, memory and devices that it uses")
		}
	},
}

func requestsAnything(role *workload.Role) bool {
	return len(role.Spec.ResourceClaims) > 0 || len(analysis.PodRequests(role)) > 0
}
