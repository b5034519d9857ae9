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

// RingsName compares the job's name, the volume's reference and the ConfigMap's name, and blames the odd one out.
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
	if len(r.right) == 0 && !p.Object.SharesFile(wanted.Object) {
		mounted := p.Get(inventory.ConfigMap, first.Name)
		if p.Object.SharesFile(mounted.Object) || mounted.Status == inventory.Found && wanted.Status != inventory.Found {
			p.Reportf(w.NamePath(), "the job is named %q, so its rank table %q will never be filled in", w.Name, first.Name).
				Helpf("name the job %q, or rename the ConfigMap and the volume's reference to %q", served, r.want)
			return
		}
	}
	finding := p.Reportf(first.NamePath, "%q will never be filled in: the rank table of job %q is %q", first.Name, w.Name, r.want).
		Helpf("mount %q", r.want)
	if wanted.Status != inventory.Found {
		finding.Helpf("name the ConfigMap %q, here and where it is defined", r.want)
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
