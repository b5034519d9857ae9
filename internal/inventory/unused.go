package inventory

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// uses holds names: the ConfigMaps that a file's other objects mount, and those objects.
type uses struct{ mounted, owners map[string]bool }

func (x *Index) used() uses {
	x.usesOnce.Do(func() {
		x.uses = uses{make(map[string]bool), make(map[string]bool)}
		for _, object := range x.others {
			x.uses.owners[object.Name] = true
			x.uses.noteMounts(object.Tree().Get("spec"))
		}
	})
	return x.uses
}

func (u uses) noteMounts(node *manifest.Node) {
	if node == nil {
		return
	}
	for _, child := range node.Children {
		switch child.Key {
		case "configMap":
			u.mounted[child.Get("name").Str()] = true
		case "containers", "initContainers", "metadata":
		default:
			u.noteMounts(child)
		}
	}
}

// UnusedConfigMaps returns the ConfigMaps in the file being linted that nothing there mounts, and
// that are not called prefix + the name of another object there. A cluster has no such file.
func UnusedConfigMaps(in Inventory, prefix string) []*manifest.Object {
	files, ok := in.(*Files)
	if !ok {
		return nil
	}
	var unused []*manifest.Object
	for _, object := range files.Own.ofKind(ConfigMap) {
		used := files.Own.used()
		owner, prefixed := strings.CutPrefix(object.Name, prefix)
		if owned := prefixed && used.owners[owner]; !owned && !used.mounted[object.Name] {
			unused = append(unused, object)
		}
	}
	return unused
}
