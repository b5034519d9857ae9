package pod

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// ResourceQuota covers the kinds whose pods all have to run at once. A Volcano Job has rules of its own.
var ResourceQuota = rule.Rule{
	ID:       "pod-resource-quota",
	Severity: rule.Warning,
	Summary:  "The pods of an MPIJob, PyTorchJob or AscendJob fit each ResourceQuota of their namespace, and give what it counts.",
	Why: "The job is accepted, the API server refuses some of its pods, and the others wait for them. " +
		"A quota with scopes is not checked, nor the size of an elastic job.",
	Source: "kubernetes/kubernetes: pkg/quota/v1/evaluator/core/pods.go",
	Kinds:  []workload.Kind{workload.MPIJob, workload.PyTorchJob, workload.AscendJob},
	Check: func(p *rule.Pass) {
		analysis.RequireQuotaResources(p)
		if mayRunSmaller(p.Workload) {
			return
		}
		for quota, hard := range analysis.UnscopedQuotas(p) {
			for _, key := range slices.Sorted(maps.Keys(hard)) {
				if total, at := quotaUse(p.Workload, key); total.Cmp(hard[key]) > 0 && at != manifest.Root {
					p.Reportf(at, "the job needs %s of %s at once, but ResourceQuota %q allows %s", &total, key, quota, ptr.To(hard[key])).Helpf("ask for less, or have the quota raised")
					return
				}
			}
		}
	},
}

func mayRunSmaller(w *workload.Workload) bool {
	if w.MPI != nil {
		gang := w.MPI.Spec.RunPolicy.SchedulingPolicy
		return gang != nil && int64(ptr.Deref(gang.MinAvailable, 0)) > 0 && int64(*gang.MinAvailable) < w.Pods()
	}
	return w.PyTorch != nil && w.PyTorch.ElasticPolicy != nil
}

// quotaUse sums what a quota's key counts, and points at the role with the greatest share.
func quotaUse(w *workload.Workload, key corev1.ResourceName) (total resource.Quantity, at manifest.Path) {
	name, perPod := analysis.QuotaMeasure(key)
	if perPod == nil {
		return total, at
	}
	var greatest resource.Quantity
	for _, role := range w.Roles {
		share := analysis.Times(perPod(role)[name], role.Replicas)
		if name == corev1.ResourcePods {
			share = *resource.NewQuantity(role.Replicas, resource.DecimalSI)
		}
		if total.Add(share); share.Cmp(greatest) > 0 {
			greatest, at = share, role.ReplicasPath
		}
	}
	return total, at
}
