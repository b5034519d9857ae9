package lint

import (
	"os"
	"path/filepath"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// readBeside reads regular files in or below a file's folder. No name or link leads out of it.
func readBeside(file string) func(name string) []byte {
	return func(name string) []byte {
		folder, err := os.OpenRoot(filepath.Dir(file))
		if err != nil {
			return nil
		}
		defer folder.Close()
		if info, err := folder.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() > manifest.MaxDocumentBytes {
			return nil
		}
		data, err := folder.ReadFile(name)
		if err != nil {
			return nil
		}
		return data
	}
}

var heatPlaceholder = lazyRegexp(`\{\{.*\}\}|\$\{[^{}]+\}`)

// unrenderedHeat finds a placeholder that Heat would refuse. Anywhere else in a Heat template, $NAME
// and {{ }} are ordinary text: the keys of str_replace, shell scripts and Ansible tasks.
func unrenderedHeat(object *manifest.Object, findings []*rule.Finding) (manifest.Position, bool) {
	for _, f := range findings {
		if node := object.Tree().Find(f.Path); f.IsError() && !f.OnKey && heatPlaceholder().MatchString(node.Str()) {
			return node.At, true
		}
	}
	return manifest.Position{}, false
}
