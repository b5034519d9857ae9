package kueue

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// podSet is what Kueue gives one flavor of each resource group to.
type podSet struct {
	// pods is the fewest that Kueue may admit.
	pods int64
	// requests is for one pod, and holds only what needs quota.
	requests corev1.ResourceList
	// role is nil for a TrainJob, whose pods come from a runtime.
	role *workload.Role
}

var (
	trainerPath = workload.SpecPath.Field("trainer")
	onePod      = resource.MustParse("1")
)

// podSetsOf returns the job's pod sets that have pods, or nil if its ClusterQueue is not known.
func podSetsOf(p *rule.Pass) []podSet {
	return *workload.Once(&p.Memo, func() (sets []podSet) {
		w, cluster := p.Workload, queuesOf(p).cluster
		if cluster == nil {
			return nil
		}
		add := func(set podSet, lists ...corev1.ResourceList) {
			set.requests = corev1.ResourceList{}
			for _, list := range lists {
				maps.Copy(set.requests, list)
			}
			maps.DeleteFunc(set.requests, func(name corev1.ResourceName, amount resource.Quantity) bool {
				return amount.Sign() <= 0 || slices.ContainsFunc(p.Settings.Kueue.ExcludeResourcePrefixes, func(prefix string) bool { return strings.HasPrefix(string(name), prefix) })
			})
			if cluster.covers(corev1.ResourcePods) {
				set.requests[corev1.ResourcePods] = onePod
			}
			if set.pods > 0 {
				sets = append(sets, set)
			}
		}
		if w.Train != nil {
			trainer := &w.Train.Trainer
			add(podSet{pods: int64(ptr.Deref(trainer.NumNodes, 1))}, trainer.ResourcesPerNode.Limits, trainer.ResourcesPerNode.Requests)
		}
		for _, role := range w.Roles {
			add(podSet{pods: fewestPods(role), role: role}, analysis.PodRequests(role))
		}
		return sets
	})
}

func fewestPods(role *workload.Role) int64 {
	switch w := role.Workload; w.Kind {
	case workload.Deployment:
		// Each of its pods is queued alone.
		return min(role.Replicas, 1)
	case workload.BatchJob:
		if least, err := strconv.ParseInt(w.Annotations[minParallelismKey], 10, 32); err == nil {
			return min(role.Replicas, least)
		}
	}
	return role.Replicas
}

func (s *podSet) uses(group *resourceGroup) bool {
	return slices.ContainsFunc(group.CoveredResources, func(name corev1.ResourceName) bool { _, ok := s.requests[name]; return ok })
}

func (s *podSet) total(name corev1.ResourceName) resource.Quantity {
	return analysis.Times(s.requests[name], s.pods)
}

func (s *podSet) requestPath(name corev1.ResourceName) manifest.Path {
	if s.role == nil {
		return trainerPath.Field("resourcesPerNode")
	}
	return analysis.RequestPath(s.role, name)
}

func (s *podSet) countPath() manifest.Path {
	switch {
	case s.role == nil:
		return trainerPath.Field("numNodes")
	case s.pods < s.role.Replicas:
		return workload.AnnotationsPath.Field(minParallelismKey)
	}
	return s.role.ReplicasPath
}
