package mutators_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/lint"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/mutators"
	"github.com/hpcpolicy/hpcpolicy/policies"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// engineFor switches on the fixture's own mutator, or with no such rule all of them.
func engineFor(t *testing.T, fixture ruletest.Fixture) *engine.Engine {
	t.Helper()
	cfg, err := fixture.Config()
	require.NoError(t, err)
	cfg.Mutators = make(map[string]bool)
	for _, r := range mutators.Rules.Rules {
		cfg.Mutators[r.ID] = r == fixture.Rule || !slices.Contains(mutators.Rules.Rules, fixture.Rule)
	}
	e, err := engine.New(cfg, policies.All())
	require.NoError(t, err)
	return e
}

func TestGoldenResults(t *testing.T) {
	for _, fixture := range ruletest.Fixtures(t, mutators.Rules) {
		if fixture.Rule == nil {
			continue
		}
		linter := lint.Linter{Engine: engineFor(t, fixture)}
		result, rewrites := linter.Mutate(t.Context(), []lint.Input{{Name: "job.yaml", Data: fixture.Bad}})
		require.Empty(t, result.Findings)
		require.NotEmpty(t, rewrites[0].Diff(), fixture.Name)
		golden := filepath.Join(ruletest.Root(), "testdata", "mutators", fixture.Name+".diff")
		if *update {
			require.NoError(t, os.WriteFile(golden, []byte(rewrites[0].Diff()), 0o644))
		}
		want, err := os.ReadFile(golden)
		require.NoError(t, err, "run `make generate`")
		assert.Equal(t, string(want), rewrites[0].Diff(), fixture.Name)
	}
}

// structPaths lists the maps that are Go structs, going by a field that only such a map has.
func structPaths(node *manifest.Node, path manifest.Path) (paths []manifest.Path) {
	if slices.ContainsFunc([]string{"spec", "template", "containers", "image", "tasks", "mpiReplicaSpecs"}, func(key string) bool { return node.Get(key) != nil }) {
		paths = append(paths, path)
	}
	for _, member := range node.Members() {
		paths = append(paths, structPaths(member, path.Field(member.Key))...)
	}
	for i, item := range node.Items() {
		paths = append(paths, structPaths(item, path.Index(i))...)
	}
	return paths
}

// Every fixture of every family, with fields from the future sown at random.
func TestMutationIsIdempotentAndKeepsUnknownFields(t *testing.T) {
	random, mutated := rand.New(rand.NewPCG(1, 2)), 0
	for _, set := range append(slices.Clone(policies.Families), mutators.Rules) {
		for _, fixture := range ruletest.Fixtures(t, set) {
			e := engineFor(t, fixture)
			for _, in := range ruletest.Inputs(t, fixture.Bad) {
				var sown manifest.Patch
				for _, path := range structPaths(in.Object.Tree(), manifest.Root) {
					if random.IntN(2) == 0 {
						sown = append(sown, manifest.Set(path.Field("fromTheFuture"), random.Int64()))
					}
				}
				future, _, err := in.Object.Patched(sown)
				require.NoError(t, err)
				in.Object = manifest.FromJSON(future.Identity, future.JSON())
				first, _ := e.Mutate(t.Context(), in) // A job that does not decode gets no patch.
				if len(first.Patch) == 0 {
					continue
				}
				mutated++
				in.Object = applyAsTheAPIServer(t, in.Object, first.Operations)
				assert.True(t, in.Object.Tree().Equal(first.Object.Tree()), fixture.Name)
				for _, edit := range sown {
					assert.True(t, edit.Value.Equal(in.Object.Tree().Find(edit.Path)), "%s lost %s", fixture.Name, edit.Path)
				}
				second, err := e.Mutate(t.Context(), in)
				require.NoError(t, err)
				assert.Empty(t, second.Patch, fixture.Name)
			}
		}
	}
	assert.Greater(t, mutated, len(mutators.Rules.Rules))
}

func applyAsTheAPIServer(t *testing.T, object *manifest.Object, operations []manifest.Operation) *manifest.Object {
	t.Helper()
	data := object.JSON()
	for _, operation := range operations {
		value := []byte("null")
		if operation.Value != nil {
			value = operation.Value.JSON()
		}
		patch, err := jsonpatch.DecodePatch(fmt.Appendf(nil, `[{"op": %q, "path": %q, "value": %s}]`, operation.Op, operation.Path.Pointer(), value))
		require.NoError(t, err)
		data, err = patch.Apply(data)
		require.NoError(t, err)
	}
	return manifest.FromJSON(object.Identity, data)
}
