package kueue

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// TASInvalid repeats the checks of Kueue's webhook, for the linter.
var TASInvalid = rule.Rule{
	ID:       "kueue-tas-invalid",
	Severity: rule.Error,
	Summary:  "A pod template's topology annotations are ones that Kueue accepts together.",
	Why:      "Kueue's webhook refuses the job. For a kind that is not in the setting `kueue.kinds` this is a warning.",
	Source:   "kubernetes-sigs/kueue: pkg/controller/jobframework/tas_validation.go",
	Kinds:    suspendable,
	Check: func(p *rule.Pass) {
		if len(writtenKeys(p.Workload)) == 0 || !isNew(p) || !isKueues(p) {
			return
		}
		var reported []string
		report := func(role *workload.Role, key, fault string) {
			if fault != "" && !slices.Contains(reported, fault) {
				reported = append(reported, fault)
				p.Reportf(role.TemplatePath.Field("metadata", "annotations", key), "%s", fault).As(refusal(p))
			}
		}
		for _, role := range p.Workload.Roles {
			key, fault := topologyFault(role)
			report(role, key, fault)
		}
		if len(reported) > 0 || p.Workload.Kind == workload.BatchJob {
			return
		}
		groups := make(map[string][]*workload.Role)
		for _, role := range p.Workload.Roles {
			if name, ok := role.Template.Annotations[podSetGroup]; ok {
				groups[name] = append(groups[name], role)
			}
		}
		for _, name := range slices.Sorted(maps.Keys(groups)) {
			report(groups[name][0], podSetGroup, groupFault(name, groups[name]))
		}
	},
}

// topologyFault returns the first annotation of a template that Kueue refuses, and why.
func topologyFault(role *workload.Role) (key, fault string) {
	written := role.Template.Annotations
	has := func(key string) bool { _, ok := written[key]; return ok }
	mode := ""
	for _, key := range []string{requiredTopology, preferredTopology, unconstrainedTopology} {
		if has(key) && mode != "" {
			return key, fmt.Sprintf("%s cannot be set together with %s; keep one", shortName(key), shortName(mode))
		} else if has(key) {
			mode = key
		}
	}
	for _, key := range []string{requiredTopology, preferredTopology, sliceTopology} {
		if has(key) && !analysis.IsLabelKey(written[key]) {
			return key, fmt.Sprintf("%q is not the key of a node label, such as %s", written[key], corev1.LabelHostname)
		}
	}
	if _, err := strconv.ParseBool(written[unconstrainedTopology]); has(unconstrainedTopology) && err != nil {
		return unconstrainedTopology, fmt.Sprintf("%s takes \"true\" or \"false\", not %q", shortName(unconstrainedTopology), written[unconstrainedTopology])
	}
	size, sizeErr := strconv.ParseInt(written[sliceSize], 10, 32)
	_, groupErr := strconv.ParseUint(written[podSetGroup], 10, 64)
	switch {
	case has(sliceTopology) && !has(sliceSize):
		return sliceTopology, fmt.Sprintf("%s needs %s beside it", shortName(sliceTopology), sliceSize)
	case has(sliceSize) && !has(sliceTopology):
		return sliceSize, fmt.Sprintf("%s needs %s beside it", shortName(sliceSize), sliceTopology)
	case has(sliceSize) && (sizeErr != nil || size < 1 || size > max(role.Replicas, 1)):
		return sliceSize, fmt.Sprintf("the slice size %q is not a whole number from 1 to the %d pods that it divides", written[sliceSize], role.Replicas)
	case !has(podSetGroup):
		return "", ""
	case groupErr == nil:
		return podSetGroup, fmt.Sprintf("the group name %q is a number; give it a word", written[podSetGroup])
	case has(sliceSize):
		return podSetGroup, "a template cannot be both in a group and sliced; keep one"
	case mode != requiredTopology && mode != preferredTopology:
		return podSetGroup, fmt.Sprintf("a template in a group needs %s or %s", requiredTopology, shortName(preferredTopology))
	}
	return "", ""
}

func groupFault(name string, roles []*workload.Role) string {
	if len(roles) != 2 {
		return fmt.Sprintf("group %q needs exactly 2 pod templates, a leader and its workers, but has %d", name, len(roles))
	}
	first, second := roles[0].Template.Annotations, roles[1].Template.Annotations
	switch {
	case roles[0].Replicas > 1 && roles[1].Replicas > 1:
		return fmt.Sprintf("group %q needs a leader of 1 pod, but its templates have %d and %d", name, roles[0].Replicas, roles[1].Replicas)
	case first[requiredTopology] != second[requiredTopology] || first[preferredTopology] != second[preferredTopology]:
		return fmt.Sprintf("%s and %s are in group %q, so they need the same topology annotation", roles[0].Name, roles[1].Name, name)
	}
	return ""
}
