package inventory

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

func (x *Index) noteUses(object *manifest.Object) {
	if x.others == nil {
		x.mounted, x.others = make(map[string]bool), make(map[string]bool)
	}
	x.others[object.Name] = true
	x.noteMounts(object.Tree().Get("spec"))
}

func (x *Index) noteMounts(node *manifest.Node) {
	if node == nil {
		return
	}
	for _, child := range node.Children {
		switch child.Key {
		case "configMap":
			x.mounted[child.Get("name").Str()] = true
		case "containers", "initContainers", "metadata":
		default:
			x.noteMounts(child)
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
		owner, prefixed := strings.CutPrefix(object.Name, prefix)
		if owned := prefixed && files.Own.others[owner]; !owned && !files.Own.mounted[object.Name] {
			unused = append(unused, object)
		}
	}
	return unused
}
