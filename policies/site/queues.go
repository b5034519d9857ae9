package site

import (
	"slices"

	vcscheduling "volcano.sh/apis/pkg/apis/scheduling/v1beta1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

type queue struct {
	name, system string
	path         manifest.Path
}

// queuesOf lists each queue that a job names, once, with Kueue's first: it admits a job before Volcano sees it.
func queuesOf(w *workload.Workload) []queue {
	var queues []queue
	add := func(name, system string, path manifest.Path) {
		if name != "" && !slices.ContainsFunc(queues, func(q queue) bool { return q.name == name && q.system == system }) {
			queues = append(queues, queue{name, system, path})
		}
	}
	inSpec, at := w.VolcanoQueue()
	// Kueue has no integration for Volcano Jobs, so on one its label says nothing.
	if w.Volcano != nil {
		add(inSpec, "volcano", at)
		return queues
	}
	add(w.Labels[analysis.QueueLabel], "kueue", workload.LabelsPath.Field(analysis.QueueLabel))
	add(inSpec, "volcano", at)
	if w.Ray != nil {
		const label = "volcano.sh/queue-name"
		add(w.Labels[label], "volcano", workload.LabelsPath.Field(label))
	}
	const annotation = vcscheduling.QueueNameAnnotationKey
	add(w.Annotations[annotation], "volcano", workload.AnnotationsPath.Field(annotation))
	for _, role := range w.Roles {
		add(role.Template.Annotations[annotation], "volcano", role.TemplatePath.Field("metadata", "annotations", annotation))
		add(role.Template.Labels[analysis.QueueLabel], "kueue", role.TemplatePath.Field("metadata", "labels", analysis.QueueLabel))
	}
	return queues
}
