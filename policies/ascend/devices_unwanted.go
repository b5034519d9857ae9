package ascend

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// DevicesUnwanted leaves whole chips under another scheduler to ascend-scheduler-name.
var DevicesUnwanted = rule.Rule{
	ID:       "ascend-devices-unwanted",
	Severity: rule.Error,
	Summary:  "A pod on a virtual NPU does not read ASCEND_VISIBLE_DEVICES from an annotation.",
	Why: "The device plugin sets the variable, and the manifest's value replaces it with something that is not a device list. " +
		"For npu-core, where the annotation does exist, this is a warning.",
	Source: runtimeSource,
	Check: func(p *rule.Pass) {
		j := npuJobOf(p)
		if j.resource == "" || isWholeChip(j.resource) || !j.sound {
			return
		}
		var finding *rule.Finding
		for _, role := range j.roles {
			key, variable := deviceAnnotation(role.asker)
			if key == "" || slices.Contains(pluginAnnotations, key) {
				continue
			}
			if finding == nil {
				finding = p.Reportf(variable, "%s is read from the annotation %s, which lists no devices for %s", devicesVariable, key, j.resource).
					Helpf("remove the variable: the device plugin sets it")
			}
			if j.resource == npuCore {
				finding.As(rule.Warning)
			} else {
				finding.Fix = append(finding.Fix, manifest.Remove(variable))
			}
		}
	},
}
