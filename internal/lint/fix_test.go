package lint

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/mutators"
	"github.com/hpcpolicy/hpcpolicy/policies"
)

func noneAccepted(*report.Finding) bool { return false }

func countErrors(result *report.Report) int {
	return len(slices.DeleteFunc(result.Findings, func(f report.Finding) bool { return f.Severity < rule.Error }))
}

// withComments sows comments at the ends of lines, unless a block scalar could swallow them.
func withComments(random *rand.Rand, text []byte) []byte {
	if bytes.ContainsAny(text, "|>") {
		return text
	}
	var sown []byte
	for line := range bytes.Lines(text) {
		if random.IntN(3) == 0 && bytes.Count(line, []byte(`"`))%2 == 0 && bytes.Contains(line, []byte(":")) {
			line = fmt.Appendf(nil, "%s # remark %d\n", bytes.TrimSuffix(line, []byte("\n")), len(sown))
		}
		sown = append(sown, line...)
	}
	return sown
}

func TestFixSettlesAddsNoErrorAndLosesNoComment(t *testing.T) {
	random, fixed := rand.New(rand.NewPCG(3, 4)), 0
	for _, set := range append(slices.Clone(policies.Families), mutators.Rules) {
		for _, fixture := range ruletest.Fixtures(t, set) {
			cfg, err := fixture.Config()
			require.NoError(t, err)
			e, err := engine.New(cfg, append(policies.All(), Rules.Rules...))
			require.NoError(t, err)
			linter := &Linter{Engine: e}
			before := []Input{{Name: "job.yaml", Data: withComments(random, fixture.Bad)}}
			promised, rewrites := linter.Fix(t.Context(), before, noneAccepted)
			if len(rewrites) == 0 {
				continue
			}
			fixed++
			after := []Input{{Name: "job.yaml", Data: rewrites[0].After}}
			result, again := linter.Fix(t.Context(), after, noneAccepted)
			assert.Empty(t, again, fixture.Name)
			assert.Equal(t, promised.Findings, result.Findings, fixture.Name)
			assert.Equal(t, bytes.Count(before[0].Data, []byte("#")), bytes.Count(after[0].Data, []byte("#")), fixture.Name)
			assert.LessOrEqual(t, countErrors(result), countErrors(linter.Lint(t.Context(), before)), fixture.Name)
		}
	}
	assert.Greater(t, fixed, len(mutators.Rules.Rules))
}

func TestSaveSparesAFileThatChangedMeanwhile(t *testing.T) {
	name := filepath.Join(t.TempDir(), "job.yaml")
	require.NoError(t, os.WriteFile(name, []byte("edited"), 0o644))
	require.ErrorContains(t, Rewrite{Name: name, Before: []byte("read"), After: []byte("fixed")}.Save(), "changed while")
	text, err := os.ReadFile(name)
	require.NoError(t, err)
	assert.Equal(t, "edited", string(text))
}
