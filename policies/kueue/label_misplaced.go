package kueue

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// LabelMisplaced covers the keys that Kueue reads from the job's own metadata.
var LabelMisplaced = rule.Rule{
	ID:       "kueue-label-misplaced",
	Severity: rule.Warning,
	Summary:  "Kueue's job labels and annotations are on the job itself, each in the right map.",
	Why: "Kueue ignores them elsewhere. With the queue name only on a pod template the job is not queued, and at best its pods are queued one by one. " +
		"A template that names a pod group is taken to mean that. A batch Job with no labels of its own is given its template's, so it passes.",
	Source: "kubernetes-sigs/kueue: pkg/controller/jobframework/reconciler.go, pkg/controller/jobs/pod/pod_webhook.go",
	Kinds:  suspendable,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if !isWaiting(p) || analysis.IsChild(w) {
			return
		}
		var reported []string
		for _, key := range writtenKeys(w) {
			home, atHome := "labels", w.Labels
			if slices.Contains(jobAnnotations, key.name) {
				home, atHome = "annotations", w.Annotations
			} else if !slices.Contains(jobLabels, key.name) {
				continue
			}
			_, inPlace := atHome[key.name]
			isQueueAnnotation := key.name == queueLabel && w.Annotations[queueLabel] != ""
			if inPlace || isQueueAnnotation || inPodGroup(key.role) || slices.Contains(reported, key.name) {
				continue
			}
			reported = append(reported, key.name)
			p.Reportf(key.path, "%s does not apply to the job from here", key.name).AtKey().
				Helpf("move it to the %s's own metadata.%s", p.Object.Kind, home)
		}
	},
}

func inPodGroup(role *workload.Role) bool {
	return role != nil && (role.Template.Labels[podGroupKey] != "" || role.Template.Annotations[podGroupKey] != "")
}
