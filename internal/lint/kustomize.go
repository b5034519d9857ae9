package lint

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// patchFinder knows which files a kustomization uses as patches. Those are parts of objects.
type patchFinder struct{ byFolder sync.Map }

// A kustomization may only name files at or below its own folder.
func (p *patchFinder) isPatch(file string) bool {
	path := absolute(file)
	for dir := filepath.Dir(path); ; dir = filepath.Dir(dir) {
		if slices.Contains(p.patchesOf(dir), path) {
			return true
		}
		if dir == filepath.Dir(dir) {
			return false
		}
	}
}

func (p *patchFinder) patchesOf(dir string) []string {
	cached, known := p.byFolder.Load(dir)
	if !known {
		cached, _ = p.byFolder.LoadOrStore(dir, readPatches(dir))
	}
	patches, _ := cached.([]string)
	return patches
}

func readPatches(dir string) []string {
	var patches []string
	for _, name := range []string{"kustomization.yaml", "kustomization.yml", "Kustomization"} {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			continue
		}
		for _, object := range manifest.Load(name, data).Objects {
			root := object.Tree()
			for _, patch := range slices.Concat(root.Get("patches").Items(), root.Get("patchesStrategicMerge").Items()) {
				patches = append(patches, filepath.Join(dir, patch.Str()+patch.Get("path").Str()))
			}
		}
	}
	return patches
}

// isLocalConfig finds an object that configures kustomize or kpt, and never reaches a cluster.
func isLocalConfig(object *manifest.Object) bool {
	annotations := object.Tree().Get("metadata", "annotations")
	return annotations.Get("config.kubernetes.io/function") != nil || annotations.Get("config.kubernetes.io/local-config").Str() == "true"
}

// hasPatchDirective finds a key that only a strategic merge patch holds.
func hasPatchDirective(node *manifest.Node) bool {
	return node.Key == "$patch" || node.Key == "$retainKeys" || strings.HasPrefix(node.Key, "$setElementOrder/") ||
		slices.ContainsFunc(node.Children, hasPatchDirective)
}

var patchName = lazyRegexp(`^patches/|/(.*[-_.])?patch[-_.]`)

// isNamedAsPatch finds a patch that no kustomization lists: its file says so, and it lacks what a whole object has.
func isNamedAsPatch(file string, findings []*rule.Finding) bool {
	return slices.ContainsFunc(findings, func(f *rule.Finding) bool {
		return f.Rule == "schema-required-field" || f.Rule == "pod-name-or-image" && f.Object.Tree().Find(f.Path) == nil
	}) && patchName().MatchString(filepath.Base(filepath.Dir(file))+"/"+filepath.Base(file))
}
