package volcano

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Name tests the last replica's hostname, which Volcano's webhook does not.
var Name = rule.Rule{
	ID:       "volcano-name",
	Severity: rule.Error,
	Summary:  "The job's name is valid in every name that Volcano builds from it.",
	Why: "Volcano's webhook refuses a pod name `<job>-<task>-<index>` of more than 63 characters. " +
		"It misses the last hostname of a large task under the svc plugin, a dot in the name of a Service or volume, and the volume names of `spec.volumes`. " +
		"Such a job is accepted, lacks pods, and is terminated once the controller has run out of retries.",
	Source: admissionSource,
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		name := w.FinalName()
		if user := undottedUse(w.Volcano); user != "" && strings.Contains(name, ".") {
			p.Reportf(w.NamePath(), "the name cannot hold a dot, since %s is named after the job", user).Helpf(`use "-" in its place`)
		} else if longest, what := longestName(w); len(longest) > maxName {
			p.Reportf(w.NamePath(), "the %s %q is %d characters long, but the limit is %d", what, longest, len(longest), maxName).
				Helpf("shorten the job's name by %d", len(longest)-maxName).By(float64(len(longest) - maxName))
		}
	},
}

const maxName = validation.DNS1123LabelMaxLength

func undottedUse(v *workload.Volcano) string {
	switch {
	case v.HasPlugin("svc"):
		return "the svc plugin's Service"
	case v.HasPlugin("ssh"):
		return "the ssh plugin's volume"
	case len(v.Volumes) > 0:
		return "each of spec.volumes"
	}
	return ""
}

func longestName(w *workload.Workload) (longest, what string) {
	consider := func(name, kind string) {
		if len(name) > len(longest) {
			longest, what = name, kind
		}
	}
	if len(w.Volcano.Volumes) > 0 {
		const randomSuffix = "-xxxxxxxxxxxx"
		consider(w.FinalName()+randomSuffix, "volume name")
	}
	for position, role := range w.Roles {
		// The webhook puts the task's position where the pod's index belongs.
		consider(analysis.VolcanoPodName(role, int64(position)), "pod name")
		if w.Volcano.HasPlugin("svc") && role.Spec.Hostname == "" && role.Replicas > 0 {
			consider(analysis.VolcanoPodName(role, role.Replicas-1), "hostname")
		}
	}
	return longest, what
}
