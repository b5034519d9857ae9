package kueue

import (
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// LabelValue repeats the checks of Kueue's webhook, for the linter.
var LabelValue = rule.Rule{
	ID:       "kueue-label-value",
	Severity: rule.Error,
	Summary:  "The queue name, time limit and minimum parallelism have values that Kueue accepts.",
	Why: "Kueue's webhook refuses the job. For a kind that is not in the setting `kueue.kinds` this is a warning, " +
		"as it is for a name in capitals in a file, which is taken for a placeholder.",
	Source: "kubernetes-sigs/kueue: pkg/controller/jobframework/validation.go, pkg/controller/jobs/job/job_webhook.go",
	Kinds:  queueable,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if len(writtenKeys(w)) == 0 || !isNew(p) || !isKueues(p) {
			return
		}
		if queue, ok := w.Labels[queueLabel]; ok {
			checkQueueName(p, queue)
		}
		if text, ok := w.Labels[maxExecTimeLabel]; ok && analysis.IsLabelValue(text) {
			if seconds, err := strconv.Atoi(text); err != nil || seconds < 1 {
				p.Reportf(workload.LabelsPath.Field(maxExecTimeLabel), "the time limit %q is not a positive whole number", text).
					Helpf("give it in seconds, in quotes, such as \"3600\"").As(refusal(p))
			}
		}
		if text, ok := w.Annotations[minParallelismKey]; ok && w.Kind == workload.BatchJob {
			if pods, err := strconv.ParseInt(text, 10, 32); err != nil || pods < 1 || pods >= w.Pods() {
				p.Reportf(workload.AnnotationsPath.Field(minParallelismKey), "the minimum parallelism %q is not a whole number above 0 and below the job's %d", text, w.Pods()).
					Helpf("give the fewest pods that the job can start with, or remove the annotation if it needs them all").As(refusal(p))
			}
		}
	},
}

func checkQueueName(p *rule.Pass, queue string) {
	switch {
	case queue == "":
		if !mayGetDefaultQueue(p) {
			p.Reportf(queuePath, "the queue name is empty, which Kueue refuses unless the namespace has a LocalQueue named %q", defaultQueue).
				Helpf("name a LocalQueue").As(rule.Warning)
		}
	case analysis.IsLabelValue(queue) && !isQueueName(queue):
		finding := p.Reportf(queuePath, "%q cannot be the name of a LocalQueue", queue).
			Helpf("use lower-case letters, digits, '-' and '.'").As(refusal(p))
		if p.Request == nil && queue == strings.ToUpper(queue) {
			finding.Helpf("replace the placeholder before submitting the job").As(rule.Warning)
		}
	}
}

func isQueueName(text string) bool { return len(validation.IsDNS1123Subdomain(text)) == 0 }
