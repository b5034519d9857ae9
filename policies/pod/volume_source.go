package pod

import (
	"path"
	"reflect"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// VolumeSource covers the sources that batch jobs use.
var VolumeSource = rule.Rule{
	ID:       "pod-volume-source",
	Severity: rule.Error,
	Summary:  "A volume has one source, with a name or path of the right form and a file mode of at most 0777.",
	Why:      refusedLate + " A mode with no leading zero is decimal, so 755 is out of range.",
	Source:   coreValidation,
	Check: func(p *rule.Pass) {
		for role := range roles(p) {
			for i := range role.Spec.Volumes {
				volume{&role.Spec.Volumes[i], role, i}.checkSource(p)
			}
		}
	},
}

// volume is a volume with its place.
type volume struct {
	*corev1.Volume
	role  *workload.Role
	index int
}

func (v volume) at(fields ...string) manifest.Path {
	return v.role.SpecPath.Field("volumes").Index(v.index).Field(fields...)
}

var hostPathTypes = []string{"DirectoryOrCreate", "Directory", "FileOrCreate", "File", "Socket", "CharDevice", "BlockDevice"}

func (v volume) checkSource(p *rule.Pass) {
	if first, second := v.twoSources(); second != "" {
		p.Reportf(v.at(second), "volume %q has two sources, %s and %s", v.Name, first, second).AtKey().Helpf("keep one, or make them two volumes")
		return
	}
	switch {
	case v.HostPath != nil:
		if v.require(p, "hostPath", "path", v.HostPath.Path) && climbs(v.HostPath.Path) {
			p.Reportf(v.at("hostPath", "path"), `the host path %q contains ".."`, v.HostPath.Path).Helpf("write the path that it leads to")
		}
		if kind := ptr.Deref(v.HostPath.Type, ""); outside(kind, hostPathTypes) {
			reportChoice(p, v.at("hostPath", "type"), kind, hostPathTypes)
		}
	case v.NFS != nil:
		if v.require(p, "nfs", "server", v.NFS.Server) && v.require(p, "nfs", "path", v.NFS.Path) && !path.IsAbs(v.NFS.Path) {
			p.Reportf(v.at("nfs", "path"), "the NFS path %q is not absolute", v.NFS.Path).Helpf(`give the exported path, beginning with "/"`)
		}
	case v.PersistentVolumeClaim != nil:
		v.require(p, "persistentVolumeClaim", "claimName", v.PersistentVolumeClaim.ClaimName)
	case v.ConfigMap != nil:
		v.require(p, "configMap", "name", v.ConfigMap.Name)
		v.checkFiles(p, "configMap", v.ConfigMap.DefaultMode, v.ConfigMap.Items)
	case v.Secret != nil:
		v.require(p, "secret", "secretName", v.Secret.SecretName)
		v.checkFiles(p, "secret", v.Secret.DefaultMode, v.Secret.Items)
	case v.Projected != nil:
		v.checkFiles(p, "projected", v.Projected.DefaultMode, nil)
	case v.DownwardAPI != nil:
		v.checkFiles(p, "downwardAPI", v.DownwardAPI.DefaultMode, nil)
	}
}

// twoSources names the first two sources, if there are that many.
func (v volume) twoSources() (first, second string) {
	sources := reflect.ValueOf(&v.VolumeSource).Elem()
	name := func(i int) string {
		name, _, _ := strings.Cut(sources.Type().Field(i).Tag.Get("json"), ",")
		return name
	}
	earlier := -1
	for i := range sources.NumField() {
		if sources.Field(i).IsZero() {
			continue
		}
		if earlier >= 0 {
			return name(earlier), name(i)
		}
		earlier = i
	}
	return "", ""
}

func (v volume) require(p *rule.Pass, source, field, value string) bool {
	if value == "" {
		p.Reportf(v.at(source, field), "volume %q has no %s.%s", v.Name, source, field).Helpf("fill it in, or remove the volume")
	}
	return value != ""
}

func (v volume) checkFiles(p *rule.Pass, source string, defaultMode *int32, items []corev1.KeyToPath) {
	if isBadMode(defaultMode) {
		reportMode(p, v.at(source, "defaultMode"), *defaultMode)
	}
	for i, item := range items {
		if isBadMode(item.Mode) {
			reportMode(p, v.at(source, "items").Index(i).Field("mode"), *item.Mode)
		}
		if leavesVolume(item.Path) || strings.HasPrefix(item.Path, "..") {
			p.Reportf(v.at(source, "items").Index(i).Field("path"), "the file %q is not inside the volume", item.Path).Helpf(`use a relative path with no ".."`)
		}
	}
}

func isBadMode(mode *int32) bool { return mode != nil && (*mode < 0 || *mode > 0o777) }

func reportMode(p *rule.Pass, at manifest.Path, mode int32) {
	finding := p.Reportf(at, "the file mode %d is not between 0 and 0777, which is 511", mode).Helpf("use a mode such as 0644")
	if meant, err := strconv.ParseUint(strconv.Itoa(int(mode)), 8, 9); err == nil {
		finding.Helpf("write 0%d in YAML, or %d in JSON", mode, meant)
	}
}
