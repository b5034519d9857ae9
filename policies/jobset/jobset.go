// Package jobset holds the rules about JobSets.
package jobset

import (
	"embed"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("jobset", "What the JobSet controller needs of a JobSet.", examples,
	&Name, &Reference, &Completions, &NeverCompletes,
)

var jobSets = []workload.Kind{workload.JobSet}

const webhookSource = "kubernetes-sigs/jobset: pkg/webhooks/jobset_webhook.go"

// isIndexed applies the default of JobSet's webhook, which is not that of a Job.
func isIndexed(job *batchv1.JobSpec) bool {
	return ptr.Deref(job.CompletionMode, batchv1.IndexedCompletion) == batchv1.IndexedCompletion
}
