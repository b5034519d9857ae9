package spread

import (
	"iter"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// constraint is a topology spread constraint with its place.
type constraint struct {
	*corev1.TopologySpreadConstraint
	role *workload.Role
	path manifest.Path
}

func constraints(w *workload.Workload) iter.Seq[constraint] {
	return func(yield func(constraint) bool) {
		for _, role := range w.Roles {
			for i := range role.Spec.TopologySpreadConstraints {
				if !yield(constraint{&role.Spec.TopologySpreadConstraints[i], role, role.SpecPath.Field("topologySpreadConstraints").Index(i)}) {
					return
				}
			}
		}
	}
}

// requirements is the selector with its matchLabels written as expressions.
func (c constraint) requirements() []metav1.LabelSelectorRequirement {
	if c.LabelSelector == nil {
		return nil
	}
	all := slices.Clone(c.LabelSelector.MatchExpressions)
	for key, value := range c.LabelSelector.MatchLabels {
		all = append(all, metav1.LabelSelectorRequirement{Key: key, Operator: metav1.LabelSelectorOpIn, Values: []string{value}})
	}
	return all
}

// podLabels are the labels of a role's pods. A value may be workload.Varies.
type podLabels map[string]string

func labelsOf(role *workload.Role) podLabels {
	return *workload.Once(&role.Memo, func() podLabels { return role.PodLabels() })
}

// lateLabelPrefixes begin the labels that Kueue and the gang schedulers may add on a pod's way.
var lateLabelPrefixes = []string{analysis.KueuePrefix, "scheduling.x-k8s.io/", "pod-group.scheduling.sigs.k8s.io"}

func (l podLabels) get(key string) (value string, mayExist bool) {
	if value, ok := l[key]; ok {
		return value, true
	}
	return workload.Varies, slices.ContainsFunc(lateLabelPrefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

func (l podLabels) mayCarry(key string) bool {
	_, mayExist := l.get(key)
	return mayExist
}

// fails is true only if no pod with these labels can meet the requirement.
func (l podLabels) fails(requirement metav1.LabelSelectorRequirement) bool {
	value, exists := l.get(requirement.Key)
	if exists && value == workload.Varies {
		return false
	}
	switch listed := exists && slices.Contains(requirement.Values, value); requirement.Operator {
	case metav1.LabelSelectorOpIn:
		return !listed
	case metav1.LabelSelectorOpNotIn:
		return listed
	case metav1.LabelSelectorOpExists:
		return !exists
	default:
		return exists
	}
}
