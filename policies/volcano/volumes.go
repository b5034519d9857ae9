package volcano

import (
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Volumes leaves an empty mountPath to the CRD.
var Volumes = rule.Rule{
	ID:       "volcano-volumes",
	Severity: rule.Error,
	Summary:  "Each of spec.volumes has its own mountPath, and either names a claim or describes one.",
	Why:      "Volcano's webhook refuses the job.",
	Source:   "volcano-sh/volcano: pkg/webhooks/admission/jobs/validate/util.go",
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		seen := make(map[string]bool)
		for i, volume := range p.Workload.Volcano.Volumes {
			at, named := volumesPath.Index(i), volume.VolumeClaimName != ""
			// The controller writes the name of the claim that it made back into the job.
			submitted := p.Creating() || p.Request == nil && p.Workload.UID == ""
			switch {
			case seen[volume.MountPath]:
				p.Reportf(at.Field("mountPath"), "another of spec.volumes is mounted at %s", volume.MountPath).Helpf("give each its own path")
			case !named && volume.VolumeClaim == nil:
				p.Reportf(at, "the volume has no claim").Helpf("name an existing one in volumeClaimName, or describe a new one in volumeClaim")
			case named && volume.VolumeClaim != nil && submitted:
				p.Reportf(at.Field("volumeClaimName"), "volumeClaimName cannot be used with volumeClaim").AtKey().
					Helpf("keep volumeClaimName for an existing claim, or volumeClaim for a new one")
			case named && len(validation.IsDNS1123Subdomain(volume.VolumeClaimName)) > 0:
				p.Reportf(at.Field("volumeClaimName"), "%q cannot be the name of a claim", volume.VolumeClaimName).Helpf(`use lower-case letters, digits, "-" and "."`)
			}
			seen[volume.MountPath] = true
		}
	},
}
