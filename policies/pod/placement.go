package pod

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

var (
	// Lt and Gt are behind a feature gate that a manifest does not show.
	tolerationOperators = []string{"Equal", "Exists", "Lt", "Gt"}
	taintEffects        = []string{"NoSchedule", "PreferNoSchedule", "NoExecute"}
	nodeOperators       = []string{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"}
	podOperators        = nodeOperators[:4]
)

// Placement leaves topology spread to its own family.
var Placement = rule.Rule{
	ID:       "pod-placement",
	Severity: rule.Error,
	Summary:  "Tolerations and affinity terms use a known operator, with values only where it takes them.",
	Why:      refusedLate + " It also refuses a weight outside 1 to 100, and a pod affinity term with no topologyKey.",
	Source:   coreValidation,
	Check: func(p *rule.Pass) {
		for role := range roles(p) {
			for i := range role.Spec.Tolerations {
				checkToleration(p, role, i)
			}
			affinity := role.Spec.Affinity
			if affinity == nil {
				continue
			}
			if nodes := affinity.NodeAffinity; nodes != nil {
				checkNodeAffinity(p, role.SpecPath.Field("affinity", "nodeAffinity"), nodes)
			}
			if pods := affinity.PodAffinity; pods != nil {
				checkPodAffinity(p, role.SpecPath.Field("affinity", "podAffinity"), pods)
			}
			if pods := affinity.PodAntiAffinity; pods != nil {
				checkPodAffinity(p, role.SpecPath.Field("affinity", "podAntiAffinity"), (*corev1.PodAffinity)(pods))
			}
		}
	},
}

func checkToleration(p *rule.Pass, role *workload.Role, i int) {
	at := func(field string) manifest.Path { return role.SpecPath.Field("tolerations").Index(i).Field(field) }
	switch t := role.Spec.Tolerations[i]; {
	case outside(t.Operator, tolerationOperators):
		reportChoice(p, at("operator"), t.Operator, tolerationOperators[:2])
	case outside(t.Effect, taintEffects):
		reportChoice(p, at("effect"), t.Effect, taintEffects)
	case t.Operator == corev1.TolerationOpExists && t.Value != "":
		p.Reportf(at("value"), "a toleration with the operator Exists takes no value").Helpf("remove the value, or use Equal")
	case t.Operator != corev1.TolerationOpExists && t.Key == "":
		p.Reportf(at("operator"), "a toleration with no key needs the operator Exists").Helpf("add the taint's key, or use Exists to tolerate every taint")
	case t.Key != "" && !analysis.IsLabelKey(t.Key):
		p.Reportf(at("key"), "%.70q is not a valid taint key", t.Key).Helpf("give the key alone, and the value and effect in their own fields")
	case t.TolerationSeconds != nil && t.Effect != corev1.TaintEffectNoExecute:
		p.Reportf(at("tolerationSeconds"), "tolerationSeconds needs the effect NoExecute").AtKey().Helpf("remove it, or set that effect")
	}
}

const (
	required  = "requiredDuringSchedulingIgnoredDuringExecution"
	preferred = "preferredDuringSchedulingIgnoredDuringExecution"
)

func checkNodeAffinity(p *rule.Pass, at manifest.Path, affinity *corev1.NodeAffinity) {
	checkTerm := func(at manifest.Path, term corev1.NodeSelectorTerm) {
		for i, e := range term.MatchExpressions {
			checkExpression(p, at, i, e.Key, string(e.Operator), e.Values, nodeOperators)
		}
	}
	if selector := affinity.RequiredDuringSchedulingIgnoredDuringExecution; selector != nil {
		terms := at.Field(required, "nodeSelectorTerms")
		if len(selector.NodeSelectorTerms) == 0 {
			p.Reportf(terms, "the required node affinity has no terms").Helpf("add one, or remove the affinity")
		}
		for i, term := range selector.NodeSelectorTerms {
			checkTerm(terms.Index(i), term)
		}
	}
	for i, term := range affinity.PreferredDuringSchedulingIgnoredDuringExecution {
		at := at.Field(preferred).Index(i)
		checkWeight(p, at, term.Weight)
		checkTerm(at.Field("preference"), term.Preference)
	}
}

func checkPodAffinity(p *rule.Pass, at manifest.Path, affinity *corev1.PodAffinity) {
	checkTerm := func(at manifest.Path, term corev1.PodAffinityTerm) {
		if !analysis.IsLabelKey(term.TopologyKey) {
			p.Reportf(at.Field("topologyKey"), "%.70q is not a valid topologyKey", term.TopologyKey).Helpf("name a node label, such as kubernetes.io/hostname")
		}
		if term.LabelSelector != nil {
			for i, e := range term.LabelSelector.MatchExpressions {
				checkExpression(p, at.Field("labelSelector"), i, e.Key, string(e.Operator), e.Values, podOperators)
			}
		}
	}
	for i, term := range affinity.RequiredDuringSchedulingIgnoredDuringExecution {
		checkTerm(at.Field(required).Index(i), term)
	}
	for i, term := range affinity.PreferredDuringSchedulingIgnoredDuringExecution {
		at := at.Field(preferred).Index(i)
		checkWeight(p, at, term.Weight)
		checkTerm(at.Field("podAffinityTerm"), term.PodAffinityTerm)
	}
}

func checkWeight(p *rule.Pass, term manifest.Path, weight int32) {
	if weight < 1 || weight > 100 {
		p.Reportf(term.Field("weight"), "a weight cannot be %d", weight).Helpf("use 1 to 100")
	}
}

func checkExpression(p *rule.Pass, selector manifest.Path, i int, key, operator string, values, operators []string) {
	at := func(field string) manifest.Path { return selector.Field("matchExpressions").Index(i).Field(field) }
	switch {
	case !slices.Contains(operators, operator):
		reportChoice(p, at("operator"), operator, operators)
	case !analysis.IsLabelKey(key):
		p.Reportf(at("key"), "%.70q is not a valid label key", key).Helpf("give the key alone, and the value under values")
	case (operator == "In" || operator == "NotIn") && len(values) == 0:
		p.Reportf(at("values"), "the operator %s needs values", operator).Helpf("add some, or use Exists or DoesNotExist")
	case (operator == "Exists" || operator == "DoesNotExist") && len(values) > 0:
		p.Reportf(at("values"), "the operator %s takes no values", operator).AtKey().Helpf("remove them, or use In or NotIn")
	case (operator == "Gt" || operator == "Lt") && len(values) != 1:
		p.Reportf(at("values"), "the operator %s takes one value, not %d", operator, len(values)).Helpf("give one number")
	}
}
