package ascend

import (
	"path"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RingsName points at the volume's reference, or at the ConfigMap's own name if the reference is right.
var RingsName = rule.Rule{
	ID:       "ascend-rings-name",
	Severity: rule.Error,
	Summary:  "The rank-table ConfigMap is named rings-config-<job name>.",
	Why: "The rank-table writer finds the ConfigMap by the job's name and never reads the volume. Under any other name the table stays " +
		"\"initializing\" while the pods hold their NPUs and wait. A job that mounts no rank table is left alone, whatever its labels.",
	Source: "Ascend/mind-cluster: component/ascend-operator/pkg/controllers/v1/pod.go",
	Check: func(p *rule.Pass) {
		switch r := ringsOf(p); {
		case len(r.wrong) > 0:
			reportWrongReferences(p, r)
		case r.misnamed != nil:
			name := workload.MetadataPath.Field("name")
			p.Reportf(name, "this ConfigMap is named %q, but job %q mounts and needs %q", r.misnamed.Name, p.Workload.Name, r.want).
				On(r.misnamed).Helpf("name it %q", r.want)
		case len(r.right) == 0 && analysis.UsesNPUs(p.Workload):
			reportLostPrefix(p)
		}
	},
}

func reportWrongReferences(p *rule.Pass, r *rings) {
	w, first := p.Workload, r.wrong[0]
	served := strings.TrimPrefix(first.Name, analysis.RingsPrefix)
	if w.NamePath() != workload.MetadataPath.Field("name") {
		p.Reportf(w.NamePath(), "a generated name cannot match the rank table %q, so it will never be filled in", first.Name).
			Helpf("replace generateName with name: %s", served)
		return
	}
	wanted := r.Result
	if len(r.right) == 0 {
		wanted = p.Get(inventory.ConfigMap, r.want)
	}
	finding := p.Reportf(first.NamePath, "%q will never be filled in: the rank table of job %q is %q", first.Name, w.Name, r.want).
		Helpf("mount %q", r.want)
	// Where the file defines the mounted ConfigMap, the job may be what was misnamed, so no fix is certain.
	if len(r.right) == 0 && !p.Object.SharesFile(wanted.Object) && p.Object.SharesFile(p.Get(inventory.ConfigMap, first.Name).Object) || wanted.Status != inventory.Found {
		finding.Helpf("name the ConfigMap %q, here and where it is defined, or name the job %q", r.want, served)
		return
	}
	for _, table := range r.wrong {
		finding.Fix = append(finding.Fix, manifest.Set(table.NamePath, r.want))
	}
}

// reportLostPrefix catches a slip in the prefix itself. A ConfigMap of a different name may be a table that something else writes.
func reportLostPrefix(p *rule.Pass) {
	for c := range p.Workload.Containers() {
		for _, mount := range c.VolumeMounts {
			if path.Clean(mount.MountPath) != tableFolder {
				continue
			}
			volume, at := c.Role.Volume(mount.Name)
			if volume == nil || volume.ConfigMap == nil || strings.HasPrefix(volume.ConfigMap.Name, analysis.RingsPrefix) {
				continue
			}
			name, want := volume.ConfigMap.Name, analysis.RingsPrefix+p.Workload.Name
			if name != p.Workload.Name && suggest.Closest(name, []string{want}) == "" {
				return
			}
			status := p.Get(inventory.ConfigMap, name).Status
			if (status == inventory.Absent || status == inventory.NotAmongInputs) && p.Get(inventory.ConfigMap, want).Status == inventory.Found {
				p.Reportf(at.Field("configMap", "name"), "%q is mounted as the rank table, but the job's rank table is %q", name, want).
					Helpf("mount %q", want)
			}
			return
		}
	}
}
