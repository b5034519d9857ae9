package pytorch

import (
	"cmp"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// JobName checks the job's own name, and the longest Service name made from it.
var JobName = rule.Rule{
	ID:       "pytorch-job-name",
	Severity: rule.Error,
	Summary:  "A PyTorchJob's name starts with a letter, has no dots, and leaves room for -<role>-<index> within 63 characters.",
	Why: "Each pod gets a Service of its own name, and the workers find the master by it. The operator's webhook refuses a name of the wrong form. " +
		"It accepts one that is merely too long for the Services, which are then never made.",
	Source: webhookSource,
	Kinds:  pytorchJobs,
	Check: func(p *rule.Pass) {
		w := p.Workload
		name := w.FinalName()
		if name == "" {
			return
		}
		if len(validation.IsDNS1035Label(name)) > 0 && len(name) <= validation.DNS1035LabelMaxLength {
			p.Reportf(w.NamePath(), "%q cannot begin the name of a Service", cmp.Or(w.Name, w.GenerateName)).
				Helpf(`use lower-case letters, digits and "-", beginning with a letter`)
			return
		}
		var suffix string
		for _, role := range w.Roles {
			if last := "-" + strings.ToLower(role.Name) + "-" + strconv.FormatInt(role.Replicas-1, 10); role.Replicas > 0 && len(last) > len(suffix) {
				suffix = last
			}
		}
		if excess := len(name) + len(suffix) - validation.DNS1035LabelMaxLength; excess > 0 {
			p.Reportf(w.NamePath(), "the Service name %q has %d characters, but the limit is 63", name+suffix, len(name)+len(suffix)).
				Helpf("shorten the job's name by %d", excess).By(float64(excess))
		}
	},
}
