package ascend

import (
	"cmp"
	"path"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RanktablePath is about the table that the operator writes to shared storage.
var RanktablePath = rule.Rule{
	ID:       "ascend-ranktable-path",
	Severity: rule.Warning,
	Summary:  "The path of a volume named ranktable ends in <namespace>.<job name>.",
	Why: "The operator writes the table to /user/mindx-dl/ranktable/<namespace>.<job name>, whatever the volume says. " +
		"A job that finds its peers by environment variables never reads it, so this is a warning.",
	Source: "Ascend/mind-cluster: component/ascend-operator/pkg/ranktable/utils/util.go",
	Kinds:  []workload.Kind{workload.AscendJob, workload.VolcanoJob, workload.Deployment, workload.StatefulSet},
	Check: func(p *rule.Pass) {
		w := p.Workload
		for _, role := range npuJobOf(p).roles {
			volume, at := role.Volume("ranktable")
			var folder, source string
			switch {
			case volume == nil || w.Name == "":
				continue
			case volume.HostPath != nil:
				folder, source = volume.HostPath.Path, "hostPath"
			case volume.NFS != nil:
				folder, source = volume.NFS.Path, "nfs"
			default:
				continue
			}
			// A container may mount the job's own folder out of the operator's root.
			base := path.Base(folder)
			if base != "ranktable" && base != w.Namespace+"."+w.Name && (w.Namespace != "" || !strings.HasSuffix(base, "."+w.Name)) {
				want := cmp.Or(w.Namespace, "<namespace>") + "." + w.Name
				p.Reportf(at.Field(source, "path"), "the operator writes this job's rank table to the folder %q, not %q", want, base).
					Helpf("end the path in %s, in every role", want)
				return
			}
		}
	},
}
