package spread

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Invalid repeats Kubernetes' validation of a constraint, which cannot be imported.
var Invalid = rule.Rule{
	ID:       "spread-invalid",
	Severity: rule.Error,
	Summary:  "Each topology spread constraint is one that the API server accepts on a pod.",
	Why:      "An MPIJob's CRD checks little more than the types, so the job is accepted and then gets no pods.",
	Source:   "kubernetes/kubernetes: pkg/apis/core/validation/validation.go",
	Check: func(p *rule.Pass) {
		for c := range constraints(p.Workload) {
			for _, f := range c.faults() {
				p.Reportf(f.path, "%s", f.message).Helpf("%s", f.help)
			}
		}
		// In a file, a repeated item is the schema rules' to report.
		if p.Object.Source == nil {
			reportRepeats(p)
		}
	},
}

type fault struct {
	path          manifest.Path
	message, help string
}

func (c constraint) faults() []fault {
	var faults []fault
	add := func(name, help, format string, args ...any) {
		faults = append(faults, fault{c.path.Field(name), fmt.Sprintf(format, args...), help})
	}
	if c.MaxSkew < 1 {
		add("maxSkew", "use 1 for the most even spread", "maxSkew is %d, but must be at least 1", c.MaxSkew)
	}
	if c.TopologyKey == "" {
		add("topologyKey", "name a node label, such as "+corev1.LabelHostname, "topologyKey is empty")
	}
	if action := c.WhenUnsatisfiable; action != corev1.DoNotSchedule && action != corev1.ScheduleAnyway {
		add("whenUnsatisfiable", "use DoNotSchedule or ScheduleAnyway", "whenUnsatisfiable cannot be %q", action)
	}
	if c.MinDomains != nil && *c.MinDomains < 1 {
		add("minDomains", "raise it, or leave it out", "minDomains is %d, but must be at least 1", *c.MinDomains)
	} else if c.MinDomains != nil && c.WhenUnsatisfiable == corev1.ScheduleAnyway {
		add("minDomains", "remove it, or use DoNotSchedule", "minDomains cannot be used with ScheduleAnyway")
	}
	checkPolicy := func(name string, policy *corev1.NodeInclusionPolicy) {
		if policy != nil && *policy != corev1.NodeInclusionPolicyHonor && *policy != corev1.NodeInclusionPolicyIgnore {
			add(name, "use Honor or Ignore", "%s cannot be %q", name, *policy)
		}
	}
	checkPolicy("nodeAffinityPolicy", c.NodeAffinityPolicy)
	checkPolicy("nodeTaintsPolicy", c.NodeTaintsPolicy)
	if c.LabelSelector == nil && len(c.MatchLabelKeys) > 0 {
		add("matchLabelKeys", `add "labelSelector: {}", or a selector for the role`, "matchLabelKeys needs a labelSelector")
	}
	return append(faults, c.selectorFaults()...)
}

func (c constraint) selectorFaults() []fault {
	errs := metavalidation.ValidateLabelSelector(c.LabelSelector, metavalidation.LabelSelectorValidationOptions{}, field.NewPath("labelSelector"))
	selected := make(map[string]metav1.LabelSelectorOperator)
	for _, requirement := range c.requirements() {
		selected[requirement.Key] = requirement.Operator
	}
	var faults []fault
	for i, key := range c.MatchLabelKeys {
		errs = append(errs, metavalidation.ValidateLabelName(key, field.NewPath("matchLabelKeys").Index(i))...)
		// For a key that the pod lacks, releases differ on whether this is refused.
		if _, carried := labelsOf(c.role)[key]; carried && selected[key] != "" {
			faults = append(faults, fault{c.path.Field("matchLabelKeys").Index(i), fmt.Sprintf("%q is in both matchLabelKeys and labelSelector", key), "remove it from one of them"})
		}
	}
	if len(errs) > 0 {
		first := slices.MinFunc(errs, func(a, b *field.Error) int { return strings.Compare(a.Error(), b.Error()) })
		reason, _, _ := strings.Cut(first.ErrorBody(), " (e.g.")
		faults = append(faults, fault{c.path.Join(manifest.ParsePath(first.Field)), "the selector is malformed: " + strings.ToLower(reason[:1]) + reason[1:], "correct it"})
	}
	return faults
}

func reportRepeats(p *rule.Pass) {
	type identity struct {
		role   *workload.Role
		key    string
		action corev1.UnsatisfiableConstraintAction
	}
	seen := make(map[identity]bool)
	for c := range constraints(p.Workload) {
		id := identity{c.role, c.TopologyKey, c.WhenUnsatisfiable}
		if seen[id] {
			p.Reportf(c.path, "there is already a %s constraint on %q", id.action, id.key).Helpf("merge the two")
		}
		seen[id] = true
	}
}
