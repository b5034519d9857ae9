package splice_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest/splice"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest/yamlgen"
)

func paths(node *manifest.Node, path manifest.Path) []manifest.Path {
	all := []manifest.Path{path}
	for i, child := range node.Children {
		all = append(all, paths(child, path.Step(manifest.Step{Key: child.Key, Index: i, IsIndex: node.Is(manifest.List)}))...)
	}
	return all
}

// randomChanges returns changes that apply one after another, and leave the object some field.
func randomChanges(random *rand.Rand, target *manifest.Object) (changes []splice.Change) {
	tree := target.Tree()
	for range 1 + random.IntN(6) {
		all := paths(tree, manifest.Root)
		old := yamlgen.Pick(random, all...)
		unused := yamlgen.Pick(random, old.Parent(), yamlgen.Pick(random, all...)).Field(yamlgen.Pick(random, []string{"new"}, []string{"no"}, []string{"outer", "in ner"})...)
		text := yamlgen.Pick(random, yamlgen.Scalars...)
		value := yamlgen.Pick[any](random, text, text, "", "a\nb: #c", 3, true, nil, []string{}, object{}, []any{text, []int{1, 2}}, object{"k": text, "l": []object{{"m": 1, "o": 2}}})
		patch := manifest.Patch{yamlgen.Pick(random,
			manifest.Set(old, value), manifest.Set(unused, value), manifest.Append(old, value), manifest.Append(unused, value),
			manifest.Remove(old), manifest.Move(old, unused), manifest.Move(old, unused), manifest.Move(old, yamlgen.Pick(random, all...)),
		)}
		if patched, _, err := patch.Apply(tree); err == nil && len(patched.Children) > 0 {
			tree, changes = patched, append(changes, splice.Change{Object: target, Patch: patch})
		}
	}
	return changes
}

// spliceAtRandom checks that the result holds exactly the changes that were not declined.
func spliceAtRandom(t *testing.T, random *rand.Rand, text []byte) (after []byte, declined []splice.Declined, story string) {
	t.Helper()
	file := manifest.Load("job.yaml", text)
	// What lies below stray text is found by its kind, which a random edit may remove.
	if len(file.Objects) == 0 || slices.ContainsFunc(file.Problems, func(p *manifest.Problem) bool { return p.Cause == manifest.StrayText }) {
		return text, nil, ""
	}
	changes := randomChanges(random, file.Objects[0])
	after, declined = splice.Apply(file, text, changes)
	want, skipped := file.Objects[0].Tree(), declined
	for i, change := range changes {
		edit := change.Patch[0]
		story += fmt.Sprintf("verb %d from %q at %q: %s\n", edit.Verb, edit.From, edit.Path, edit.Value.JSON())
		if len(skipped) > 0 && skipped[0].Index == i {
			skipped = skipped[1:]
			continue
		}
		var err error
		want, _, err = change.Patch.Apply(want)
		require.NoError(t, err)
	}
	story += fmt.Sprintf("%s\nbecame\n%s", text, after)
	loaded := manifest.Load("job.yaml", after)
	require.Len(t, loaded.Objects, len(file.Objects), story)
	require.Len(t, loaded.Problems, len(file.Problems), story)
	require.True(t, want.Equal(loaded.Objects[0].Tree()), story)
	return after, declined, story
}

func TestAnyEditIsMadeAndNoCommentIsLost(t *testing.T) {
	comment := regexp.MustCompile(`# note\d+\.`)
	for seed := range uint64(3000) {
		random := rand.New(rand.NewPCG(seed, 0))
		text := yamlgen.Document(random, yamlgen.Options{})
		after, declined, story := spliceAtRandom(t, random, []byte(text))
		require.Empty(t, declined, story)
		require.ElementsMatch(t, comment.FindAllString(text, -1), comment.FindAllString(string(after), -1), story)
		if strings.Contains(text, "\r\n") {
			require.NotContains(t, strings.ReplaceAll(string(after), "\r\n", ""), "\n", story)
		}
	}
}

func TestJSONStaysJSON(t *testing.T) {
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 1))
		text := manifest.Load("", []byte(yamlgen.Document(random, yamlgen.Options{}))).Objects[0].JSON()
		if indent := yamlgen.Pick(random, "", "  ", "\t"); indent != "" {
			var indented bytes.Buffer
			require.NoError(t, json.Indent(&indented, text, "", indent))
			text = indented.Bytes()
		}
		after, declined, story := spliceAtRandom(t, random, text)
		require.Empty(t, declined, story)
		require.True(t, json.Valid(after), story)
	}
}

func TestAliasesNeverSpreadAnEdit(t *testing.T) {
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 2))
		spliceAtRandom(t, random, []byte(yamlgen.Document(random, yamlgen.Options{Aliases: true, Duplicates: true})))
	}
}

func FuzzApply(f *testing.F) {
	for i, example := range examples {
		f.Add([]byte(example.before), uint64(i))
	}
	f.Fuzz(func(t *testing.T, text []byte, seed uint64) {
		spliceAtRandom(t, rand.New(rand.NewPCG(seed, 0)), text)
	})
}
