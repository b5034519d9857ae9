package slingshot

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

var vniPath = workload.AnnotationsPath.Field(analysis.VNIAnnotation)

func watchedByVNIService(p *rule.Pass) bool {
	return slices.Contains(p.Settings.Slingshot.VNIKinds, string(p.Workload.Kind))
}

// VNIPlacement rests on the CNI plugin reading the annotation from a pod's owner, never from the pod.
var VNIPlacement = rule.Rule{
	ID:       "vni-placement",
	Severity: rule.Warning,
	Summary:  "The vni annotation is on the job itself, and the job is of a kind that the VNI service watches.",
	Why: "On a pod template the annotation is ignored, and the pods get no private network. On a kind that the service does not watch, no VNI is made, " +
		"and pods that look for one cannot start. The slingshot.vniKinds setting lists the kinds.",
	Source: "opencube-horizon/vni-service: config/vni-controller.yml",
	Check: func(p *rule.Pass) {
		w := p.Workload
		if value := w.Annotations[analysis.VNIAnnotation]; value != "" {
			if !watchedByVNIService(p) && !meansOff(value) {
				p.Reportf(vniPath, "the VNI service does not watch the kind %s, so this job gets no VNI", w.Kind).AtKey().
					Helpf("run it as a Volcano Job or a batch Job; if your service does watch it, add %s to the slingshot.vniKinds setting", w.Kind)
			}
			return
		}
		for _, role := range w.Roles {
			if value := role.Template.Annotations[analysis.VNIAnnotation]; value == "" || meansOff(value) {
				continue
			}
			finding := p.Reportf(role.TemplatePath.Field("metadata", "annotations", analysis.VNIAnnotation), "vni is ignored on a pod template, so the pods get no private network").AtKey()
			if watchedByVNIService(p) {
				finding.Helpf("move it to the job's own metadata.annotations")
			} else {
				finding.Helpf("put it in the metadata.annotations of a Volcano Job or a batch Job; the VNI service does not watch the kind %s", w.Kind)
			}
			return
		}
	},
}
