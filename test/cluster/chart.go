package cluster

import (
	"os/exec"
	"path/filepath"
	"strings"
)

// WebhookNamespace is where the chart is installed.
const WebhookNamespace = "hpcpolicy-system"

// Helm runs helm in the project's top folder.
func Helm(stdin string, args ...string) (Output, error) {
	helm, err := Tool("helm")
	if err != nil {
		return Output{}, err
	}
	command := exec.Command(helm, args...)
	command.Stdin = strings.NewReader(stdin)
	if command.Dir, err = Root(); err != nil {
		return Output{}, err
	}
	return Run(command)
}

// Render returns the chart's manifests for some values, given as YAML, and further helm flags.
func Render(values string, flags ...string) (string, error) {
	args := []string{"template", "hpcpolicy", filepath.Join("deploy", "chart"), "--namespace", WebhookNamespace, "--values", "-"}
	out, err := Helm(values, append(args, flags...)...)
	return out.Stdout, err
}
