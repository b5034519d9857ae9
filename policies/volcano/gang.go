package volcano

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// taskMinimums is the gang that Volcano gives a job by default.
func taskMinimums(v *workload.Volcano) int64 {
	var sum int64
	for i := range v.Tasks {
		sum += int64(*v.Tasks[i].MinAvailable)
	}
	return sum
}

// measure is what a limit counts of one pod of a role.
type measure func(*workload.Role) corev1.ResourceList

// need is the least of one resource that a gang can run on.
type need struct {
	name  corev1.ResourceName
	total resource.Quantity
	pods  int64
	// largest is the role with the greatest share.
	largest *workload.Role
}

// gangNeed takes each task's minimum, if those count, and makes up the gang from the cheapest pods left.
func gangNeed(w *workload.Workload, name corev1.ResourceName, perPod measure) need {
	type share struct {
		role *workload.Role
		each resource.Quantity
		pods int64
	}
	n := need{name: name, pods: int64(w.Volcano.MinAvailable)}
	shares, left, minimumsCount := make([]share, len(w.Roles)), n.pods, n.pods >= taskMinimums(w.Volcano)
	for i, role := range w.Roles {
		shares[i] = share{role: role, each: perPod(role)[name]}
		if name == corev1.ResourcePods {
			shares[i].each = *resource.NewQuantity(1, resource.DecimalSI)
		}
		if minimumsCount {
			shares[i].pods = max(min(int64(*w.Volcano.Tasks[i].MinAvailable), role.Replicas), 0)
			left -= shares[i].pods
		}
	}
	slices.SortStableFunc(shares, func(a, b share) int { return a.each.Cmp(b.each) })
	var greatest resource.Quantity
	for _, s := range shares {
		extra := max(min(left, s.role.Replicas-s.pods), 0)
		left -= extra
		amount := analysis.Times(s.each, s.pods+extra)
		n.total.Add(amount)
		if amount.Cmp(greatest) > 0 {
			greatest, n.largest = amount, s.role
		}
	}
	return n
}

func (n need) exceeds(limit resource.Quantity) bool {
	return n.largest != nil && n.total.Cmp(limit) > 0
}

func (n need) report(p *rule.Pass, limit resource.Quantity, owner string) *rule.Finding {
	excess := n.total.AsApproximateFloat64() - limit.AsApproximateFloat64()
	if n.name == corev1.ResourcePods {
		return p.Reportf(n.largest.ReplicasPath, "the gang needs %s, but %s allows %s", pods(n.pods), owner, &limit).By(excess)
	}
	return p.Reportf(analysis.RequestPath(n.largest, n.name), "the gang of %s needs %s of %s, but %s allows %s", pods(n.pods), &n.total, n.name, owner, &limit).By(excess)
}
