package kueue

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// OverQuota compares the job with an empty queue, so what other jobs use plays no part.
var OverQuota = rule.Rule{
	ID:       "kueue-over-quota",
	Severity: rule.Warning,
	Summary:  "The job fits its ClusterQueue when that is empty.",
	Why: "Kueue admits a job whole, and takes all the pods of a role from one flavor, so a job that is too large waits for ever, and in a StrictFIFO queue blocks those behind it. " +
		"Borrowing limits and partial admission are counted. A queue that may borrow from a cohort without limit is taken to be large enough.",
	Source: "kubernetes-sigs/kueue: pkg/scheduler/flavorassigner/flavorassigner.go",
	Kinds:  queueable,
	Check: func(p *rule.Pass) {
		if len(podSetsOf(p)) == 0 {
			return
		}
		q := queuesOf(p)
		for i := range q.cluster.Spec.ResourceGroups {
			short := shortageIn(p, &q.cluster.Spec.ResourceGroups[i])
			if short == nil {
				continue
			}
			path, remedy := short.set.countPath(), "run fewer pods or request less"
			if perPod := short.set.requests[short.resource]; short.set.pods == 1 || perPod.Cmp(short.most) > 0 {
				path, remedy = short.set.requestPath(short.resource), "request less"
			}
			p.Reportf(path, "the job needs %s %s at once, but ClusterQueue %q can give it at most %s%s, so it will never be admitted",
				&short.needed, short.resource, q.clusterLookup.Object.Name, &short.most, short.where).
				Helpf("%s, or use a queue with more quota", remedy).
				By(short.needed.AsApproximateFloat64() - short.most.AsApproximateFloat64())
			return
		}
	},
}

// shortage is a resource that cannot be had, with the pod set that needs most of it.
type shortage struct {
	set          *podSet
	resource     corev1.ResourceName
	needed, most resource.Quantity
	where        string
}

// shortageIn tries each pod set against each flavor, and then the whole job against all the flavors
// that it can use. It does not try every packing, so it may miss a shortage but never invents one.
func shortageIn(p *rule.Pass, group *resourceGroup) *shortage {
	cluster, sets := queuesOf(p).cluster, podSetsOf(p)
	var users []*podSet
	var usableByAny []*flavorQuotas
	for i := range sets {
		set := &sets[i]
		if !set.uses(group) {
			continue
		}
		usable, _ := usableFlavors(p, set, group)
		if len(usable) == 0 {
			return nil
		}
		if len(group.Flavors) > 1 {
			if short := nearestMiss(cluster, group, set, usable); short != nil {
				return short
			}
		}
		users = append(users, set)
		for _, flavor := range usable {
			if !slices.Contains(usableByAny, flavor) {
				usableByAny = append(usableByAny, flavor)
			}
		}
	}
	return shortageOf(cluster, group, users, usableByAny)
}

// nearestMiss returns nil if one of the flavors holds the pod set, and else the shortage that is least in proportion.
func nearestMiss(cluster *clusterQueue, group *resourceGroup, set *podSet, flavors []*flavorQuotas) (nearest *shortage) {
	share := func(s *shortage) float64 { return s.most.AsApproximateFloat64() / s.needed.AsApproximateFloat64() }
	for i, flavor := range flavors {
		short := shortageOf(cluster, group, []*podSet{set}, flavors[i:i+1])
		if short == nil {
			return nil
		}
		if nearest == nil || share(short) > share(nearest) {
			nearest, short.where = short, fmt.Sprintf(" (in flavor %q; no other that it can use holds it)", flavor.Name)
		}
	}
	return nearest
}

// shortageOf compares what the pod sets need together with what the flavors give together.
func shortageOf(cluster *clusterQueue, group *resourceGroup, sets []*podSet, flavors []*flavorQuotas) *shortage {
	for _, name := range group.CoveredResources {
		short, bounded := shortage{resource: name}, true
		var largest resource.Quantity
		for _, set := range sets {
			total := set.total(name)
			if short.needed.Add(total); total.Cmp(largest) > 0 {
				short.set, largest = set, total
			}
		}
		for _, flavor := range flavors {
			most, ok := cluster.ceiling(flavor, name)
			short.most.Add(most)
			bounded = bounded && ok
		}
		if bounded && short.set != nil && short.needed.Cmp(short.most) > 0 {
			return &short
		}
	}
	return nil
}
