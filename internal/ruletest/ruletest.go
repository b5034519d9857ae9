// Package ruletest checks rules against their examples and fixtures, in the format of package example.
package ruletest

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/example"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Fixture is a rule's example, or a file under testdata/.
type Fixture struct {
	example.Example
	// Name is the rule's id, or the file's path from testdata/.
	Name string
	// Rule is set for a rule's example.
	Rule *rule.Rule
}

// Root is the root folder of the project.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

// Fixtures returns the examples of a set's rules, and the files in testdata/<family>/.
func Fixtures(t testing.TB, set rule.Set) []Fixture {
	t.Helper()
	var fixtures []Fixture
	for _, r := range set.Rules {
		require.NotEmpty(t, r.Example(), "%s has no examples/%[1]s.yaml", r.ID)
		fixtures = append(fixtures, Fixture{example.Parse(r.Example()), r.ID, r})
	}
	files, err := filepath.Glob(filepath.Join(Root(), "testdata", set.Family, "*.yaml"))
	require.NoError(t, err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		fixtures = append(fixtures, Fixture{Example: example.Parse(text), Name: set.Family + "/" + filepath.Base(file)})
	}
	return fixtures
}

// Run checks a set's fixtures under that set's rules alone.
func Run(t *testing.T, set rule.Set) {
	t.Helper()
	RunAmong(t, set, set.Rules)
}

// RunAmong checks a set's fixtures under the given rules. Each want must be met, and a finding that
// is not wanted fails the test if it is an error, a warning of the set's own, or a note of a rule
// that the fixture is about. A good example draws no error and nothing from the rules it mends.
func RunAmong(t *testing.T, set rule.Set, rules []*rule.Rule) {
	t.Helper()
	for _, fixture := range Fixtures(t, set) {
		t.Run(fixture.Name, func(t *testing.T) {
			cfg, err := fixture.Config()
			require.NoError(t, err)
			var wanted, about []string
			for _, want := range fixture.Wants {
				if hasRule(rules, want.Rule) {
					wanted, about = append(wanted, fmt.Sprintf("line %d: %s", want.Line, want.Rule)), append(about, want.Rule)
				}
			}
			mended := about
			if r := fixture.Rule; r != nil {
				mended = []string{r.ID}
				assert.Contains(t, about, r.ID, "the example must want its own rule")
				assert.NotEqual(t, string(fixture.Bad), string(fixture.Good), "the example needs #+ or #- lines")
				assert.NotContains(t, []string{r.Summary, r.Why, r.Source}, "", "a rule needs its Summary, Why and Source")
			}
			var got, messages []string
			for _, f := range Lint(t, cfg, rules, fixture.Bad) {
				if f.Severity == rule.Error || slices.Contains(about, f.Rule) || f.Severity == rule.Warning && hasRule(set.Rules, f.Rule) {
					got, messages = append(got, fmt.Sprintf("line %d: %s", f.Position().Line, f.Rule)), append(messages, Describe(f))
				}
			}
			assert.ElementsMatch(t, wanted, got, strings.Join(messages, "\n"))
			if string(fixture.Good) == string(fixture.Bad) {
				return
			}
			for _, f := range Lint(t, cfg, rules, fixture.Good) {
				assert.False(t, f.Severity == rule.Error || slices.Contains(mended, f.Rule), "the good example draws %s", Describe(f))
			}
		})
	}
}

func hasRule(rules []*rule.Rule, id string) bool {
	return slices.ContainsFunc(rules, func(r *rule.Rule) bool { return r.ID == id })
}

// Describe is a finding on one line, for a test's failure message.
func Describe(f *rule.Finding) string {
	return fmt.Sprintf("line %d: %s: %s: %s [%s]", f.Position().Line, f.Severity, f.Path, f.Message, f.Rule)
}

// Inputs loads a manifest whose documents are each other's inventory.
func Inputs(t testing.TB, text []byte) []engine.Input {
	t.Helper()
	file := manifest.Load("job.yaml", text)
	require.Empty(t, file.Problems)
	own := &inventory.Index{}
	own.Add(file.Objects...)
	inputs := make([]engine.Input, len(file.Objects))
	for i, object := range file.Objects {
		object.Source.ReadBeside = example.ReadBeside(text)
		inputs[i] = engine.Input{Object: object, Inventory: &inventory.Files{Own: own}}
	}
	return inputs
}

// Lint returns the findings for a manifest. A nil config means the defaults.
func Lint(t testing.TB, cfg *config.Config, rules []*rule.Rule, text []byte) []*rule.Finding {
	t.Helper()
	e, err := engine.New(cmp.Or(cfg, config.Default()), rules)
	require.NoError(t, err)
	var findings []*rule.Finding
	for _, input := range Inputs(t, text) {
		verdict, err := e.Validate(t.Context(), input)
		require.NoError(t, err)
		findings = append(findings, verdict.Findings...)
	}
	return findings
}
