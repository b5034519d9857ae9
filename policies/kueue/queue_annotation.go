package kueue

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// QueueAnnotation catches the form that Kueue's early examples used.
var QueueAnnotation = rule.Rule{
	ID:       "kueue-queue-annotation",
	Severity: rule.Warning,
	Summary:  "The queue is named in a label, not in an annotation.",
	Why:      "Kueue has ignored the annotation since v0.15. The job runs outside the quota or, if it is suspended, never starts.",
	Source:   "kubernetes-sigs/kueue: pkg/controller/constants/constants.go",
	Kinds:    queueable,
	Check: func(p *rule.Pass) {
		w := p.Workload
		queue := w.Annotations[queueLabel]
		if queue == "" || w.Labels[queueLabel] != "" || !isWaiting(p) || analysis.IsChild(w) {
			return
		}
		path := workload.AnnotationsPath.Field(queueLabel)
		finding := p.Reportf(path, "Kueue reads the queue name only from a label, so the job will not join queue %q", queue).AtKey().
			Helpf("move it to metadata.labels")
		if analysis.IsLabelValue(queue) && isQueueName(queue) {
			finding.WithFix(manifest.Move(path, queuePath))
		}
	},
}
