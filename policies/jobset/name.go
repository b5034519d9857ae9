package jobset

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Name builds the longest name as the webhook does.
var Name = rule.Rule{
	ID:       "jobset-name",
	Severity: rule.Error,
	Summary:  "The names of a JobSet's Jobs and pods start with a letter, have no dots, and fit in 63 characters.",
	Why:      "They are host names, built from the names of the JobSet and the replicated job. JobSet's webhook refuses the job.",
	Source:   webhookSource,
	Kinds:    jobSets,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if len(validation.IsDNS1123Subdomain(w.FinalName())) > 0 {
			return // The API server refuses the name itself.
		}
		for i, role := range w.Roles {
			job := &w.JobSet.ReplicatedJobs[i]
			longest := fmt.Sprintf("%s-%s-%d", w.FinalName(), job.Name, max(ptr.Deref(job.Replicas, 1)-1, 0))
			if spec := &job.Template.Spec; isIndexed(spec) && spec.Completions != nil {
				longest += fmt.Sprintf("-%d-xxxxx", max(*spec.Completions-1, 0))
			}
			if job.Name == "" || len(validation.IsDNS1035Label(longest)) == 0 {
				continue
			}
			at := w.NamePath()
			if len(validation.IsDNS1123Label(job.Name)) > 0 {
				at = role.Path.Field("name")
			}
			p.Reportf(at, "the name %.100q, of %d characters, is not a valid host name", longest, len(longest)).
				Helpf("keep it to 63 lower-case letters, digits and dashes, with a letter first")
			return
		}
	},
}
