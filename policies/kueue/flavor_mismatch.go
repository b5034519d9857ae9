package kueue

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corehelpers "k8s.io/component-helpers/scheduling/corev1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// FlavorMismatch repeats the tests by which Kueue passes over a flavor.
var FlavorMismatch = rule.Rule{
	ID:       "kueue-flavor-mismatch",
	Severity: rule.Warning,
	Summary:  "For each resource that the pods request, the ClusterQueue has a flavor that they can use.",
	Why: "Kueue passes over a flavor whose taints the pods do not tolerate, whose node labels contradict their node selector or affinity, or that has no topology when they ask for one. " +
		"If that leaves none, the job is never admitted. A flavor that is not known counts as usable.",
	Source: "kubernetes-sigs/kueue: pkg/scheduler/flavorassigner/flavorassigner.go, tas_flavorassigner.go",
	Kinds:  queueable,
	Check: func(p *rule.Pass) {
		q := queuesOf(p)
		for _, set := range podSetsOf(p) {
			for i := range q.cluster.Spec.ResourceGroups {
				group := &q.cluster.Spec.ResourceGroups[i]
				if !set.uses(group) {
					continue
				}
				if usable, obstacles := usableFlavors(p, &set, group); len(usable) == 0 && len(obstacles) > 0 {
					reasons := make([]string, min(len(obstacles), maxFlavorsNamed))
					for j := range reasons {
						reasons[j] = obstacles[j].reason
					}
					p.Reportf(obstacles[0].path, "no flavor of ClusterQueue %q suits these pods, so the job will never be admitted: %s", q.clusterLookup.Object.Name, strings.Join(reasons, "; ")).
						Helpf("%s, or use another queue", obstacles[0].remedy)
					return
				}
			}
		}
	},
}

const maxFlavorsNamed = 3

// obstacle is why a pod set cannot have a flavor.
type obstacle struct {
	path           manifest.Path
	reason, remedy string
}

func usableFlavors(p *rule.Pass, set *podSet, group *resourceGroup) (usable []*flavorQuotas, obstacles []*obstacle) {
	for i := range group.Flavors {
		quotas := &group.Flavors[i]
		if found := obstacleTo(set.role, quotas.Name, manifest.View[resourceFlavor](queuesOf(p).flavor(p, quotas.Name).Object)); found != nil {
			obstacles = append(obstacles, found)
		} else {
			usable = append(usable, quotas)
		}
	}
	return usable, obstacles
}

func obstacleTo(role *workload.Role, name string, flavor *resourceFlavor) *obstacle {
	if role == nil || flavor == nil {
		return nil
	}
	spec := &flavor.Spec
	if len(spec.NodeTaints) > 0 {
		repels := func(taint *corev1.Taint) bool { return taint.Effect != corev1.TaintEffectPreferNoSchedule }
		if taint, found := corehelpers.FindMatchingUntoleratedTaint(logr.Discard(), spec.NodeTaints, slices.Concat(role.Spec.Tolerations, spec.Tolerations), repels, true); found {
			return &obstacle{role.SpecPath.Field("tolerations"), fmt.Sprintf("%q has the taint %s", name, taint.ToString()), "tolerate the taint"}
		}
	}
	conflict := ""
	for key, wanted := range role.Spec.NodeSelector {
		if has, ok := spec.NodeLabels[key]; ok && has != wanted && (conflict == "" || key < conflict) {
			conflict = key
		}
	}
	if conflict != "" {
		return &obstacle{role.SpecPath.Field("nodeSelector", conflict), fmt.Sprintf("%q has %s=%s", name, conflict, spec.NodeLabels[conflict]), "change or remove the selector"}
	}
	if affinityRulesOut(role.Spec.Affinity, spec.NodeLabels) {
		return &obstacle{role.SpecPath.Field("affinity", "nodeAffinity"), fmt.Sprintf("%q has node labels that the affinity rules out", name), "change or remove the affinity"}
	}
	if request := topologyRequest(role); request != "" && spec.TopologyName == "" {
		return &obstacle{role.TemplatePath.Field("metadata", "annotations", request), fmt.Sprintf("%q has no topologyName", name), "remove the topology annotation"}
	}
	return nil
}

// affinityRulesOut judges, as Kueue does, only the expressions about labels that the flavor sets.
func affinityRulesOut(affinity *corev1.Affinity, nodeLabels map[string]string) bool {
	if affinity == nil || affinity.NodeAffinity == nil || affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution == nil {
		return false
	}
	var relevant corev1.NodeSelector
	for _, term := range affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms {
		expressions := slices.DeleteFunc(slices.Clone(term.MatchExpressions), func(e corev1.NodeSelectorRequirement) bool { _, ok := nodeLabels[e.Key]; return !ok })
		if len(expressions) == 0 {
			return false
		}
		relevant.NodeSelectorTerms = append(relevant.NodeSelectorTerms, corev1.NodeSelectorTerm{MatchExpressions: expressions})
	}
	matches, err := corehelpers.MatchNodeSelectorTerms(&corev1.Node{ObjectMeta: metav1.ObjectMeta{Labels: nodeLabels}}, &relevant)
	return len(relevant.NodeSelectorTerms) > 0 && err == nil && !matches
}
