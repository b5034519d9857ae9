package ascend

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// The device plugin writes these too.
var pluginAnnotations = []string{"huawei.com/AscendReal", "huawei.com/kltDev"}

// DevicesKey speaks once for each wrong key, and its fix covers every role that uses it.
var DevicesKey = rule.Rule{
	ID:       "ascend-devices-key",
	Severity: rule.Error,
	Summary:  "ASCEND_VISIBLE_DEVICES reads the annotation that is named after the requested resource.",
	Why: "The scheduler lists a pod's chips under that name. Any other annotation is empty, and the runtime mounts no device. " +
		"It is a warning for an AscendJob, whose operator may set the variable again, and between Ascend910 and npu, which some policies use for each other.",
	Source: runtimeSource,
	Check: func(p *rule.Pass) {
		j := npuJobOf(p)
		if !j.isScheduled() || !isWholeChip(j.resource) {
			return
		}
		byKey := map[string]*rule.Finding{}
		for _, role := range j.roles {
			key, variable := deviceAnnotation(role.asker)
			if _, own := role.Template.Annotations[key]; key == "" || key == string(j.resource) || own || slices.Contains(pluginAnnotations, key) {
				continue
			}
			at := variable.Field("valueFrom", "fieldRef", "fieldPath")
			if byKey[key] == nil {
				byKey[key] = p.Reportf(at, "%s reads the annotation %s, but the pod asks for %s", devicesVariable, key, j.resource).
					Helpf("read metadata.annotations['%s']", j.resource)
			}
			finding := byKey[key]
			if isTrainingChip(corev1.ResourceName(key)) && isTrainingChip(j.resource) {
				finding.As(rule.Warning)
				continue
			}
			finding.Fix = append(finding.Fix, manifest.Set(at, fmt.Sprintf("metadata.annotations['%s']", j.resource)))
			if j.Kind == workload.AscendJob {
				finding.As(rule.Warning)
			}
		}
	},
}

func isTrainingChip(name corev1.ResourceName) bool { return name == ascend910 || name == anyNPU }
