package pod

import (
	"path"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// SubPath also covers subPathExpr.
var SubPath = rule.Rule{
	ID:       "pod-subpath",
	Severity: rule.Error,
	Summary:  "A mount's subPath stays inside its volume, and is not set together with subPathExpr.",
	Why:      refusedLate,
	Source:   coreValidation,
	Check: func(p *rule.Pass) {
		for c := range containers(p) {
			for i := range c.VolumeMounts {
				mount := &c.VolumeMounts[i]
				field, value := "subPath", mount.SubPath
				if mount.SubPathExpr != "" {
					field, value = "subPathExpr", mount.SubPathExpr
				}
				switch {
				case mount.SubPath != "" && mount.SubPathExpr != "":
					p.Reportf(mountPath(c, i).Field(field), "the mount has both subPath and subPathExpr").AtKey().Helpf("keep one")
				case leavesVolume(value):
					p.Reportf(mountPath(c, i).Field(field), "%s %q is not inside the volume", field, value).Helpf(`use a relative path with no ".."`)
				}
			}
		}
	},
}

func mountPath(c *workload.Container, i int) manifest.Path {
	return c.Path.Field("volumeMounts").Index(i)
}

func leavesVolume(file string) bool { return path.IsAbs(file) || climbs(file) }

func climbs(file string) bool {
	return strings.Contains(file, "..") && slices.Contains(strings.Split(file, "/"), "..")
}
