package site

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/policies"
)

const job = `apiVersion: batch/v1
kind: Job
metadata:
  name: solver
  namespace: physics
spec:
  parallelism: 6
  template:
    spec:
      containers:
        - name: solver
          image: registry.example.com/solver:1
          resources:
            limits: {cpu: 100m, memory: 1Gi, nvidia.com/gpu: 2}
`

// files holds texts by their paths in a folder.
type files map[string]string

func (f files) write(t testing.TB, dir string) {
	t.Helper()
	for name, text := range f {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
}

func inMain(rules string) files { return files{"main.rego": "package main\n" + rules} }

// configOf allows a minute unless the text says otherwise, so that a busy machine fails no test.
func configOf(t testing.TB, text string) *config.Config {
	t.Helper()
	cfg, err := config.Parse("config.yaml", []byte(text))
	require.NoError(t, err)
	if cfg.Site.TimeoutSeconds == config.Default().Site.TimeoutSeconds {
		cfg.Site.TimeoutSeconds = 60
	}
	return cfg
}

// load writes the files to policy/ in a new working folder, so that messages name them briefly.
func load(t testing.TB, cfg *config.Config, policy files) ([]*rule.Rule, error) {
	t.Helper()
	options := Options{Others: policies.All()}
	if policy != nil {
		t.Chdir(t.TempDir())
		policy.write(t, "policy")
		options.Paths = []string{"policy"}
	}
	return Rules(cfg, options)
}

func engineOf(t testing.TB, configText string, policy files) *engine.Engine {
	t.Helper()
	cfg := configOf(t, configText)
	rules, err := load(t, cfg, policy)
	require.NoError(t, err)
	e, err := engine.New(cfg, rules)
	require.NoError(t, err)
	return e
}

func judge(t testing.TB, e *engine.Engine, text string, request *rule.Request) (findings []*rule.Finding) {
	t.Helper()
	for _, input := range ruletest.Inputs(t, []byte(text)) {
		input.Request = request
		verdict, err := e.Validate(t.Context(), input)
		require.NoError(t, err)
		findings = append(findings, verdict.Findings...)
	}
	return findings
}

func described(findings []*rule.Finding) (lines []string) {
	for _, f := range findings {
		lines = append(lines, fmt.Sprintf("%d: %s: %s [%s]", f.Position().Line, f.Severity, f.Message, f.Rule))
	}
	return lines
}
