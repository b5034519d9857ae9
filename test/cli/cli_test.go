// Package cli tests the binary with the real programs that people run it with.
package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "hpcpolicy-cli-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "hpcpolicy")
	if _, err := cluster.Run(exec.Command("go", "build", "-o", binary, "../../cmd/hpcpolicy")); err != nil {
		panic(err)
	}
	m.Run()
}

func tool(t *testing.T, name string) string {
	t.Helper()
	path, err := cluster.Tool(name)
	require.NoError(t, err)
	return path
}

func examplePath(name string) string { return filepath.Join(ruletest.Root(), "examples", name) }

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
}

// shell runs programs in one folder, with some more variables.
type shell struct {
	t   *testing.T
	dir string
	env []string
}

func newShell(t *testing.T, env ...string) shell {
	t.Helper()
	return shell{t, t.TempDir(), env}
}

func (s shell) try(args ...string) (cluster.Output, error) {
	command := exec.Command(args[0], args[1:]...)
	command.Dir, command.Env = s.dir, append(os.Environ(), s.env...)
	return cluster.Run(command)
}

func (s shell) run(args ...string) string {
	s.t.Helper()
	out, err := s.try(args...)
	require.NoError(s.t, err, out.Stdout)
	return out.Stdout
}

// report runs a command that prints findings, which are no failure here.
func (s shell) report(args ...string) report.Report {
	s.t.Helper()
	var result report.Report
	require.NoError(s.t, json.Unmarshal([]byte(s.run(append(args, "--format", "json", "--fail-on", "never")...)), &result))
	return result
}

func rulesAt(result report.Report, severity rule.Severity) (ids []string) {
	for _, f := range result.Findings {
		if f.Severity == severity {
			ids = append(ids, f.Rule)
		}
	}
	return ids
}

func TestEachBrokenExampleHasOneErrorAndNoSoundOneAny(t *testing.T) {
	systems, err := filepath.Glob(examplePath("*/sound.yaml"))
	require.NoError(t, err)
	require.NotEmpty(t, systems)
	s := newShell(t)
	for _, sound := range systems {
		dir := filepath.Dir(sound)
		s.run(binary, "lint", "--fail-on", "warning", sound)
		if filepath.Base(dir) != "site-policy" { // Its own test gives the policy.
			assert.Len(t, rulesAt(s.report(binary, "lint", filepath.Join(dir, "broken.yaml")), rule.Error), 1, dir)
		}
	}
}

func TestRenderedPipes(t *testing.T) {
	s := newShell(t)
	job := read(t, examplePath("mpi/broken.yaml"))
	write(t, filepath.Join(s.dir, "chart/Chart.yaml"), "{apiVersion: v2, name: jobs, version: 1.0.0}\n")
	write(t, filepath.Join(s.dir, "chart/templates/job.yaml"), "{{- if true }}\n"+job+"{{- end }}\n")
	write(t, filepath.Join(s.dir, "base/job.yaml"), job)
	write(t, filepath.Join(s.dir, "base/kustomization.yaml"), "{namePrefix: team-, resources: [job.yaml]}\n")
	s.run(binary, "lint", "chart")
	for _, render := range []string{tool(t, "helm") + " template chart", tool(t, "kubectl") + " kustomize base"} {
		result := s.report("sh", "-c", render+` | "$0" lint - "$@"`, binary)
		assert.Equal(t, []string{"mpi-np-exceeds-slots"}, rulesAt(result, rule.Error), render)
	}
}

func TestTheActionAnnotatesAndWritesSARIF(t *testing.T) {
	s := newShell(t, "HPCPOLICY="+binary, "PATHS=a job.yaml\nsound.yaml\n", "FAIL_ON=error", "CONFIG=", "SARIF_FILE=out.sarif")
	write(t, filepath.Join(s.dir, "a job.yaml"), read(t, examplePath("mpi/broken.yaml")))
	write(t, filepath.Join(s.dir, "sound.yaml"), read(t, examplePath("mpi/sound.yaml")))
	out, err := s.try(filepath.Join(ruletest.Root(), "scripts", "action"))
	require.ErrorContains(t, err, "exit status 1")
	assert.Contains(t, out.Stdout, "::error file=a job.yaml,line=18,")
	assert.Contains(t, read(t, filepath.Join(s.dir, "out.sarif")), `"uri": "a%20job.yaml"`)
}
