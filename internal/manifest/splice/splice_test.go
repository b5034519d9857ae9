package splice_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest/splice"
)

var at = manifest.ParsePath

type object = map[string]any

func set[T any](path string, value T) manifest.Edit { return manifest.Set(at(path), value) }
func add[T any](path string, item T) manifest.Edit  { return manifest.Append(at(path), item) }
func remove(path string) manifest.Edit              { return manifest.Remove(at(path)) }
func move(from, to string) manifest.Edit            { return manifest.Move(at(from), at(to)) }
func edits(all ...manifest.Edit) []manifest.Edit    { return all }

// apply makes each edit as a change of its own, to the last object of the text.
func apply(t *testing.T, text string, all ...manifest.Edit) (string, []splice.Declined) {
	t.Helper()
	file := manifest.Load("job.yaml", []byte(text))
	require.NotEmpty(t, file.Objects)
	var changes []splice.Change
	for _, edit := range all {
		changes = append(changes, splice.Change{Object: file.Objects[len(file.Objects)-1], Patch: manifest.Patch{edit}})
	}
	out, declined := splice.Apply(file, []byte(text), changes)
	return string(out), declined
}

var examples = []struct {
	name, before string
	edits        []manifest.Edit
	after        string
}{
	{"a scalar keeps its spacing and comment", "a:   1   # one\nb: 2\n", edits(set("a", 5)), "a:   5   # one\nb: 2\n"},
	{"quotes stay", "a: 'x'\nb: \"x\"\nc: x\n", edits(set("a", "it's"), set("b", "z"), set("c", "z")), "a: 'it''s'\nb: \"z\"\nc: z\n"},
	{"a boolean gets quotes", "env:\n- value: on # why\n", edits(set("env[0].value", "on")), "env:\n- value: \"on\" # why\n"},
	{"a number loses quotes", "n1: \"2\"\n", edits(set("n1", 2)), "n1: 2\n"},
	{"an equal value is left alone", "a: 0x10\n", edits(set("a", 16)), "a: 0x10\n"},
	{"a null is filled", "ssh: # none\nsvc: ~\n", edits(set("ssh", []string{}), add("svc", "--x=1")), "ssh: [] # none\nsvc:\n- --x=1\n"},
	{"a block scalar is replaced", "a: | # head\n  # text\n  b\nc: 1\n", edits(set("a", "z")), "a: z # head\nc: 1\n"},
	{
		"new text follows the file's indentation", "spec:\n    tasks:\n      - name: a\n\n# end\n",
		edits(set("spec.plugins.env", []string{}), add("spec.plugins.svc", "--x"), add("spec.tasks", object{"name": "b", "replicas": 2})),
		"spec:\n    tasks:\n      - name: a\n      - name: b\n        replicas: 2\n    plugins:\n        env: []\n        svc:\n          - --x\n\n# end\n",
	},
	{"an empty map becomes a block", "r: {} # none\nz: 1\n", edits(set("r.limits.cpu", 1)), "r: # none\n  limits:\n    cpu: 1\nz: 1\n"},
	{"no final line break", "a: 1", edits(set("b", 2)), "a: 1\nb: 2"},
	{"a file that ends in a script", "a: 1\nrun: |\n  true", edits(set("b", 2)), "a: 1\nb: 2\nrun: |\n  true"},
	{"kept blank lines", "a: |+\n  x\n\n", edits(set("b", 2)), "a: |+\n  x\n\nb: 2\n"},
	{"a rename stays in place", "m:\n  label: # mine\n    a: b\n  name: x\n", edits(move("m.label", "m.labels")), "m:\n  labels: # mine\n    a: b\n  name: x\n"},
	{
		"a move carries comments", "spec:\n  # why\n  clean: 'Running' # note\n  slots: 1\n", edits(move("spec.clean", "spec.run.clean")),
		"spec:\n  slots: 1\n  run:\n    # why\n    clean: 'Running' # note\n",
	},
	{
		"a move carries a script", "a:\n- run: |\n    x\n\n      y\n  name: c\nz: 1\n", edits(move("a[0].run", "run")),
		"a:\n- name: c\nz: 1\nrun: |\n  x\n\n    y\n",
	},
	{"a moved field is edited", "a:\n  b: {c: on}\n  d: 1\n", edits(move("a.b", "b"), set("b.c", "on")), "a:\n  d: 1\nb: {c: \"on\"}\n"},
	{"the last field leaves", "a: # note\n  b: 1\nc: 2\n", edits(move("a.b", "b")), "a: {} # note\nc: 2\nb: 1\n"},
	{"a removal keeps comments", "a: 1\n# above\nb: 2 # beside\nc: 3\n", edits(remove("b")), "a: 1\n# above\n# beside\nc: 3\n"},
	{"an item is removed", "a:\n- 1\n- 2\n- 3\n", edits(remove("a[0]"), set("a[1]", 4)), "a:\n- 2\n- 4\n"},
	{"flow style", "a: { b: 1, c: [x] }\n", edits(remove("a.b"), add("a.c", "p,q"), set("a.d.e", true)), "a: { c: [x, \"p,q\"], d: {e: true} }\n"},
	{"flow style with comments", "a: [\n  x, # one\n  z # two\n]\n", edits(add("a", "w")), "a: [\n  x, # one\n  z, # two\n  w\n]\n"},
	{"from block to flow", "a: {b: 1}\nc:\n- x\n", edits(move("c", "a.c")), "a: {b: 1, c: [x]}\n"},
	{"from flow to block", "a: {b: 'x', c: 2}\n", edits(move("a.b", "b")), "a: {c: 2}\nb: 'x'\n"},
	{
		"indented JSON", "{\n\t\"a\": {\n\t\t\"b\": \"\\ud83d\\ude00\",\n\t\t\"c\": [\n\t\t\t1\n\t\t]\n\t}\n}\n", edits(move("a.c", "d.c"), set("a.e", "x")),
		"{\n\t\"a\": {\n\t\t\"b\": \"\\ud83d\\ude00\",\n\t\t\"e\": \"x\"\n\t},\n\t\"d\": {\n\t\t\"c\": [\n\t\t\t1\n\t\t]\n\t}\n}\n",
	},
	{"a stream of compact JSON", `{"a":1} {"a":{}}`, edits(set("a.b", []string{"x", "y"})), `{"a":1} {"a":{"b":["x","y"]}}`},
	{"an empty object in a stream of JSON", `{}{}`, edits(set("a", "b")), `{}{"a": "b"}`},
	{"the second document", "a: 1\n--- # two\na: 1\n...\n", edits(set("b", 2)), "a: 1\n--- # two\na: 1\nb: 2\n...\n"},
	{"beside a broken document", "a: [\n---\na: 1\n", edits(set("a", 2)), "a: [\n---\na: 2\n"},
	{"below a pasted file name", "job.yaml\nkind: Job\n", edits(set("a", 2)), "job.yaml\nkind: Job\na: 2\n"},
	{"an item of a List", "items:\n- a: 1\n- a: 1\nkind: List\n", edits(set("b", 2)), "items:\n- a: 1\n- a: 1\n  b: 2\nkind: List\n"},
	{"an anchor that nothing uses", "a: &x\n  b: 1\n", edits(set("a.b", 2)), "a: &x\n  b: 2\n"},
	{"beside a merge", "a: &x {b: 1}\nc:\n  <<: *x\n", edits(set("c.d", 2)), "a: &x {b: 1}\nc:\n  <<: *x\n  d: 2\n"},
	{"the key of an alias", "a: &x {b: 1}\nlabel: *x\n", edits(move("label", "labels")), "a: &x {b: 1}\nlabels: *x\n"},
}

func TestEditsChangeOnlyWhatTheyConcern(t *testing.T) {
	for _, example := range examples {
		t.Run(example.name, func(t *testing.T) {
			for _, newline := range []string{"\n", "\r\n"} {
				if newline != "\n" && !strings.Contains(example.before, "\n") {
					continue
				}
				after, declined := apply(t, strings.ReplaceAll(example.before, "\n", newline), example.edits...)
				assert.Empty(t, declined)
				assert.Equal(t, strings.ReplaceAll(example.after, "\n", newline), after)
			}
		})
	}
}

func TestEncodingStays(t *testing.T) {
	for _, e := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
		before, err := e.NewEncoder().String("é: 1 # 昇腾\r\n")
		require.NoError(t, err)
		want, err := e.NewEncoder().String("é: 2 # 昇腾\r\nb: 3\r\n")
		require.NoError(t, err)
		after, declined := apply(t, before, set("é", 2), set("b", 3))
		assert.Empty(t, declined)
		assert.Equal(t, want, after)
	}
}

func TestADeclinedChangeSparesTheOthers(t *testing.T) {
	const text = "first: 1\nbase: &base\n  a: 1\ncopy: *base\nmixed:\n  a: 0\n  <<: *base\nonly:\n  <<: *base\ntwice: 1\ntwice: 2\nlast: 1\n"
	for reason, edit := range map[string]manifest.Edit{
		"alias":          set("copy.a", 2),
		"anchor":         set("base.a", 2),
		"used elsewhere": remove("base"),
		"merge":          set("only.a", 2),
		"written twice":  remove("twice"),
		"does not exist": remove("absent"),
		"would not mean": set("mixed.a", 2),
	} {
		after, declined := apply(t, text, set("first", 2), edit, set("last", 2))
		require.Len(t, declined, 1, reason)
		assert.Equal(t, 1, declined[0].Index)
		assert.ErrorContains(t, declined[0].Reason, reason)
		assert.Equal(t, strings.NewReplacer("first: 1", "first: 2", "last: 1", "last: 2").Replace(text), after)
	}
}

func TestAChangeIsMadeWholeOrNotAtAll(t *testing.T) {
	text := []byte("a: &x {b: 1}\nc: *x\nd: 1\n")
	file := manifest.Load("job.yaml", text)
	after, declined := splice.Apply(file, text, []splice.Change{
		{Object: file.Objects[0], Patch: manifest.Patch{move("d", "e.d"), set("c.b", 2)}},
		{Object: manifest.Load("other.yaml", text).Objects[0], Patch: manifest.Patch{set("d", 2)}},
	})
	require.Len(t, declined, 2)
	assert.ErrorContains(t, declined[1].Reason, "not in this file")
	assert.Equal(t, string(text), string(after))
}

func TestWorkGrowsInStepWithTheInput(t *testing.T) {
	allocations := func(items int) float64 {
		text := []byte("kind: List\nitems:\n" + strings.Repeat("- spec:\n    a: 1\n", items))
		file := manifest.Load("list.yaml", text)
		var changes []splice.Change
		for i, item := range file.Objects {
			changes = append(changes, splice.Change{Object: item, Patch: manifest.Patch{set("spec.b", i)}})
		}
		return testing.AllocsPerRun(1, func() {
			after, _ := splice.Apply(file, text, changes)
			require.True(t, strings.HasSuffix(string(after), fmt.Sprintf("b: %d\n", items-1)))
		})
	}
	assert.Less(t, allocations(2000), 11*allocations(200))
}
