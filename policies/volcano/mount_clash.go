package volcano

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// MountClash compares paths as text, as the API server does.
var MountClash = rule.Rule{
	ID:       "volcano-mount-clash",
	Severity: rule.Error,
	Summary:  "No volume or mount of the job's own repeats one that Volcano adds.",
	Why: "The ssh and svc plugins and `spec.volumes` add mounts after Volcano's webhook has checked the template. " +
		"With a repeated path or volume name the API server refuses each pod. A path below a plugin's folder is legal.",
	Source: sshSource,
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		// added says who mounts something at a path, and volumes who adds a volume of a name.
		added, volumes := make(map[string]string), make(map[string]string)
		if w.Volcano.HasPlugin("svc") {
			added[analysis.VolcanoHostFolder], volumes[w.FinalName()+"-svc"] = "the svc plugin", "svc"
		}
		if w.Volcano.HasPlugin("ssh") {
			added[keyFolder(w.Volcano).Value], volumes[w.FinalName()+"-ssh"] = "the ssh plugin", "ssh"
		}
		report := func(at manifest.Path, folder string) {
			p.Reportf(at.Field("mountPath"), "%s already mounts a volume at %s, so the pod is refused", added[folder], folder).Helpf("mount this one elsewhere, or remove one of the two")
		}
		for i, volume := range w.Volcano.Volumes {
			if by := added[volume.MountPath]; by == "" {
				added[volume.MountPath] = jobVolumes
			} else if by != jobVolumes {
				report(volumesPath.Index(i), volume.MountPath)
			}
		}
		for _, role := range w.Roles {
			for i := range role.Spec.Volumes {
				if name := role.Spec.Volumes[i].Name; volumes[name] != "" {
					p.Reportf(role.SpecPath.Field("volumes").Index(i).Field("name"), "the %s plugin already adds a volume named %q, so the pod is refused", volumes[name], name).
						Helpf("rename this one")
				}
			}
			for _, c := range role.All {
				for i, mount := range c.VolumeMounts {
					if by := added[mount.MountPath]; by != "" && (by != jobVolumes || !c.Init) {
						report(c.Path.Field("volumeMounts").Index(i), mount.MountPath)
					}
				}
			}
		}
	},
}

// jobVolumes are not mounted in init containers.
const jobVolumes = "spec.volumes"
