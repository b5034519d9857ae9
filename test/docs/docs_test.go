// Package docs generates the parts of the docs that come from the code, and checks them for drift.
package docs

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/lint"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruledoc"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/policies"
	"github.com/hpcpolicy/hpcpolicy/policies/site"
)

var update = flag.Bool("update", false, "rewrite the generated files")

func allRules() []*rule.Rule { return append(policies.All(), lint.Rules.Rules...) }

func build(cfg *config.Config) (*engine.Engine, error) {
	inRego, err := site.Rules(cfg, site.Options{})
	if err != nil {
		return nil, err
	}
	return engine.New(cfg, append(allRules(), inRego...))
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(text)
}

func expectFile(t *testing.T, name, text string) {
	t.Helper()
	if *update {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o755))
		require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
	}
	assert.Equal(t, text, read(t, name), "%s is out of date; run `make generate`", name)
}

// expectSection is expectFile for the part of a page between its two markers.
func expectSection(t *testing.T, name, text string) {
	t.Helper()
	const start, end = "<!-- generated -->\n", "<!-- end -->\n"
	before, rest, _ := strings.Cut(read(t, name), start)
	_, after, found := strings.Cut(rest, end)
	require.True(t, found, "%s has no generated section", name)
	expectFile(t, name, before+start+text+end+after)
}

func TestRulePages(t *testing.T) {
	t.Chdir(ruletest.Root())
	rules := allRules()
	for _, family := range site.Families {
		rules = append(rules, family.Rules...)
	}
	pages, err := ruledoc.Pages(t.Context(), slices.Concat(policies.Families, site.Families, []rule.Set{lint.Rules}), rules, build)
	require.NoError(t, err)
	for name, text := range pages {
		expectFile(t, filepath.Join("docs", "rules", name), text)
	}
	files, err := os.ReadDir(filepath.Join("docs", "rules"))
	require.NoError(t, err)
	assert.Len(t, files, len(pages), "docs/rules holds a page of no family")
}

func TestConfigReference(t *testing.T) {
	t.Chdir(ruletest.Root())
	expectFile(t, "docs/config.schema.json", configSchema(t))
	expectFile(t, "deploy/chart/values.schema.json", withConfigSchema(read(t, "deploy/chart/values.schema.json")))
	expectSection(t, "docs/configuration.md", configKeys())
}

func TestTheReadmeShowsRealOutput(t *testing.T) {
	t.Chdir(ruletest.Root())
	e, err := build(config.Default())
	require.NoError(t, err)
	inputs, err := lint.ReadAll([]string{"examples/mpi/broken.yaml"}, nil)
	require.NoError(t, err)
	var output strings.Builder
	require.NoError(t, report.WriteText(&output, (&lint.Linter{Engine: e}).Lint(t.Context(), inputs), report.Options{}))
	expectSection(t, "README.md", "```console\n$ hpcpolicy lint examples/mpi/broken.yaml\n"+output.String()+"```\n")
}

func TestLinksLeadToFiles(t *testing.T) {
	t.Chdir(ruletest.Root())
	pages, err := filepath.Glob("docs/*.md")
	require.NoError(t, err)
	link := regexp.MustCompile(`\]\(([^):#]+)[#)]`)
	for _, page := range append(pages, "README.md") {
		for _, match := range link.FindAllStringSubmatch(read(t, page), -1) {
			_, err := os.Stat(filepath.Join(filepath.Dir(page), match[1]))
			assert.NoError(t, err, "a link in %s", page)
		}
	}
}
