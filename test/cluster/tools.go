package cluster

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// Root returns the project's top folder. The working directory must be somewhere inside it.
var Root = sync.OnceValues(func() (string, error) {
	out, err := Run(exec.Command("go", "list", "-m", "-f", "{{.Dir}}"))
	return strings.TrimSpace(out.Stdout), err
})

// Tool returns the path of a program that scripts/tool knows, installing it first if need be.
func Tool(name string) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	out, err := Run(exec.Command(filepath.Join(root, "scripts", "tool"), name))
	return strings.TrimSpace(out.Stdout), err
}

// ModuleDir returns the source folder of a Go module, at the version that the go.mod in the
// project's folder requiredBy names. It downloads the module if need be, and builds nothing.
func ModuleDir(requiredBy, module string) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	out, err := Run(exec.Command("go", "-C", filepath.Join(root, requiredBy), "mod", "download", "-json", module))
	if err != nil {
		return "", fmt.Errorf("downloading %s: %w%s", module, err, out.Stdout)
	}
	var download struct{ Dir string }
	err = json.Unmarshal([]byte(out.Stdout), &download)
	return download.Dir, err
}
