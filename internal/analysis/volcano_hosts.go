package analysis

import (
	"path"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// VolcanoPodName is the name of one pod of a task. The svc plugin makes it the hostname too.
func VolcanoPodName(role *workload.Role, index int64) string {
	return role.Workload.FinalName() + "-" + role.Name + "-" + strconv.FormatInt(index, 10)
}

// HostReference is a container's use of a host file or host variable of Volcano's svc plugin.
type HostReference struct {
	// Name is the file's path or the variable's name.
	Name string
	Path manifest.Path
	// Computed means that the task in Name is not known until the script runs.
	Computed bool
	// Optional means that the container copes without it, or may get it elsewhere.
	Optional bool
}

// HostReferences finds them in commands and variables, leaving out what a container provides itself.
func HostReferences(w *workload.Workload) []HostReference {
	return *workload.Once(&w.Memo, func() (found []HostReference) {
		for c := range w.Containers() {
			found = appendHostVariables(appendHostFiles(found, c), c)
		}
		return found
	})
}

func appendHostFiles(found []HostReference, c *workload.Container) []HostReference {
	const prefix = VolcanoHostFolder + "/"
	if MountsWithin(c, VolcanoHostFolder) {
		return found
	}
	script, first := shell.Of(c), len(found)
	add := func(text string, at manifest.Path) {
		for _, rest, ok := strings.Cut(text, prefix); ok; _, rest, ok = strings.Cut(rest, prefix) {
			file := rest[:len(rest)-len(strings.TrimLeftFunc(rest, isFileNameRune))]
			if strings.HasSuffix(file, ".host") {
				found = append(found, HostReference{Name: prefix + file, Path: at})
			} else if next := rest[len(file):]; next != "" && strings.IndexByte("$*{", next[0]) >= 0 {
				found = append(found, HostReference{Name: prefix + "*.host", Path: at, Computed: true})
			}
		}
	}
	for word := range script.Words {
		add(word.Text, word.Path)
	}
	for i := range c.Env {
		if strings.Contains(c.Env[i].Value, prefix) {
			add(c.Env[i].Value, c.Path.Field("env").Index(i).Field("value"))
		}
	}
	if len(found) > first && testsFor(script, prefix) {
		for i := first; i < len(found); i++ {
			found[i].Optional = true
		}
	}
	return found
}

func isFileNameRune(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' || r == '_' || r == '-' || r == '.'
}

// testsFor reports whether a script looks for a file before it reads it.
func testsFor(script *shell.Script, folder string) bool {
	return slices.ContainsFunc(script.Find("[", "test"), func(test *shell.Command) bool {
		return slices.ContainsFunc(test.Args(), func(arg shell.Word) bool { return strings.HasPrefix(arg.Text, folder) })
	})
}

func appendHostVariables(found []HostReference, c *workload.Container) []HostReference {
	script := shell.Of(c)
	var own map[string]bool
	for _, reference := range script.References {
		if _, ok := HostVariableTask(reference.Name); !ok {
			continue
		}
		if own == nil {
			own = OwnVariables(c)
		}
		if !own[reference.Name] {
			found = append(found, HostReference{Name: reference.Name, Path: reference.Path, Optional: reference.HasFallback || len(c.EnvFrom) > 0})
		}
	}
	return found
}

// HostVariableTask returns the X of VC_X_HOSTS or VC_X_NUM.
func HostVariableTask(variable string) (string, bool) {
	rest, ok := strings.CutPrefix(variable, "VC_")
	if !ok {
		return "", false
	}
	if task, ok := strings.CutSuffix(rest, "_HOSTS"); ok {
		return task, true
	}
	return strings.CutSuffix(rest, "_NUM")
}

// OwnVariables names the variables that a container sets, in env or in its script.
func OwnVariables(c *workload.Container) map[string]bool {
	own := make(map[string]bool)
	for i := range c.Env {
		own[c.Env[i].Name] = true
	}
	for _, assignment := range shell.Of(c).Assignments {
		own[assignment.Name] = true
	}
	return own
}

// MountsWithin reports whether a container mounts something at a folder or below it.
func MountsWithin(c *workload.Container, folder string) bool {
	return slices.ContainsFunc(c.VolumeMounts, func(mount corev1.VolumeMount) bool { return IsWithin(mount.MountPath, folder) })
}

// IsWithin reports whether a path in a container is a folder or lies below it.
func IsWithin(file, folder string) bool {
	rest, ok := strings.CutPrefix(path.Clean(file), path.Clean(folder))
	return ok && (rest == "" || rest[0] == '/')
}

// ForeignSvcObject returns the Service or ConfigMap that the svc plugin would take over and later
// delete: one with the plugin's name that no Volcano Job of this name owns.
func ForeignSvcObject(p *rule.Pass) *manifest.Object {
	type foreign struct{ object *manifest.Object }
	return workload.Once(&p.Memo, func() foreign {
		job := p.Workload.Name
		if job == "" {
			return foreign{}
		}
		if service := p.Get(inventory.Service, job); isForeign(service, job) {
			return foreign{service.Object}
		}
		if hosts := p.Get(inventory.ConfigMap, job+"-svc"); isForeign(hosts, job) {
			return foreign{hosts.Object}
		}
		return foreign{}
	}).object
}

func isForeign(result inventory.Result, job string) bool {
	if result.Status != inventory.Found {
		return false
	}
	object := manifest.View[metav1.PartialObjectMetadata](result.Object)
	return object == nil || !slices.ContainsFunc(object.OwnerReferences, func(owner metav1.OwnerReference) bool {
		return owner.Kind == "Job" && owner.Name == job && strings.HasPrefix(owner.APIVersion, "batch.volcano.sh/")
	})
}
