package docs

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/lint"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

func siteBlocks(t *testing.T, language string) (blocks []string) {
	page := read(t, filepath.Join(ruletest.Root(), "docs", "site-policies.md"))
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, match[1])
	}
	require.NotEmpty(t, blocks)
	return blocks
}

func lintWith(t *testing.T, policy, file string) *report.Report {
	cfg := config.Default()
	cfg.Site.Policies, cfg.Site.TimeoutSeconds = []string{policy}, 60
	e, err := build(cfg)
	require.NoError(t, err)
	inputs, err := lint.ReadAll([]string{file}, nil)
	require.NoError(t, err)
	return (&lint.Linter{Engine: e}).Lint(t.Context(), inputs)
}

func TestTheSitePageShowsTheExampleAndItsRealOutput(t *testing.T) {
	t.Chdir(filepath.Join(ruletest.Root(), "examples", "site-policy"))
	assert.Subset(t, siteBlocks(t, "rego"), []string{read(t, "policy/partition.rego"), read(t, "policy/partition_test.rego")})
	var output strings.Builder
	require.NoError(t, report.WriteText(&output, lintWith(t, "policy", "broken.yaml"), report.Options{}))
	assert.Contains(t, siteBlocks(t, "console"), "$ hpcpolicy lint --policy policy broken.yaml\n"+output.String())
}

func TestTheSitePageDeclaresComputedIDs(t *testing.T) {
	policy := filepath.Join(t.TempDir(), "labels.rego")
	require.NoError(t, os.WriteFile(policy, []byte("package main\n\n"+siteBlocks(t, "rego")[1]), 0o644))
	ids := make(map[string]int)
	for _, f := range lintWith(t, policy, filepath.Join(ruletest.Root(), "examples", "site-policy", "sound.yaml")).Findings {
		if f.Severity == rule.Error {
			ids[f.Rule]++
		}
	}
	assert.Equal(t, map[string]int{"owner-label": 3, "project-label": 3}, ids)
}

func TestTheSitePageShowsValidConfigs(t *testing.T) {
	for _, block := range siteBlocks(t, "yaml") {
		cfg, err := config.Parse(config.FileName, []byte(block))
		require.NoError(t, err)
		_, err = build(cfg)
		assert.NoError(t, err)
	}
}
