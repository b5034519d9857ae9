package volcano

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const queueAnnotation = "scheduling.volcano.sh/queue-name"

// QueueAnnotation finds the way of naming a queue that works for every other kind.
var QueueAnnotation = rule.Rule{
	ID:       "volcano-queue-annotation",
	Severity: rule.Warning,
	Summary:  "A Volcano Job names its queue in spec.queue.",
	Why:      "Volcano reads the annotation only for pods that it has to make a PodGroup for. A Volcano Job that has only the annotation runs in the default queue.",
	Source:   "volcano-sh/volcano: pkg/controllers/podgroup/pg_controller_handler.go",
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		if named := p.Workload.Annotations[queueAnnotation]; named != "" && named != "default" && p.Workload.Volcano.Queue == "default" {
			p.Reportf(workload.AnnotationsPath.Field(queueAnnotation), "the job ignores this annotation, and goes to the default queue").Helpf("set spec.queue to %.63q", named)
		}
	},
}
