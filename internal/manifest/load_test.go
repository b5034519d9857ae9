package manifest_test

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/yaml"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

func load(text string) *manifest.File { return manifest.Load("job.yaml", []byte(text)) }

func where(object *manifest.Object, path string, atKey bool) string {
	at := object.Tree().Locate(manifest.ParsePath(path), atKey)
	return fmt.Sprintf("%d:%d", at.Line, at.Column)
}

func TestPositionsSurviveEveryWayOfSaving(t *testing.T) {
	const text = "kind: A\n---\n# 昇腾\nkind: B\nspec:\n  tasks:\n  - name: a\n    args: [é, \"b\"]\n  empty:\n"
	for _, e := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
		for _, newline := range []string{"\n", "\r\n"} {
			saved, err := e.NewEncoder().String(strings.ReplaceAll(text, "\n", newline))
			require.NoError(t, err)
			file := load(saved)
			require.Empty(t, file.Problems)
			require.Len(t, file.Objects, 2)
			assert.Equal(t, "1:1", where(file.Objects[0], "kind", true))
			for path, want := range map[string]string{
				"kind": "4:7", "spec.tasks": "6:3", "spec.tasks[0]": "7:5", "spec.tasks[0].args[1]": "8:15", "spec.empty": "9:3", "spec.absent.field": "5:1",
			} {
				assert.Equal(t, want, where(file.Objects[1], path, false), path)
			}
			assert.JSONEq(t, `{"kind":"B","spec":{"tasks":[{"name":"a","args":["é","b"]}],"empty":null}}`, string(file.Objects[1].JSON()))
		}
	}
}

func TestJSONStream(t *testing.T) {
	file := load("{\"a\": 1}\n{\n\t\"é\": [1.0, \"\\/\", true, null],\n\t\"b\": 1, \"b\": 2\n}")
	require.Len(t, file.Objects, 2)
	second := file.Objects[1]
	assert.Equal(t, `{"é":[1,"/",true,null],"b":2}`, string(second.JSON()))
	assert.Equal(t, "3:13", where(second, "é[1]", false))
	assert.Equal(t, "4:10", where(second, "b", true))
	assert.Len(t, second.Source.Duplicates, 1)
}

func TestEmptyDocumentsAreNoObjects(t *testing.T) {
	for _, text := range []string{"", "\n", "---", "# only\n---\n---\nnull\n...\n", "kind: List\nitems: []\n"} {
		assert.Equal(t, &manifest.File{Name: "job.yaml", Text: load(text).Text}, load(text), text)
	}
}

func TestListItemsAreObjectsWithTheirOwnDuplicates(t *testing.T) {
	file := load("kind: List\nitems:\n- kind: A\n- kind: B\n  x: 1\n  x: 2\n- kind: C\n")
	require.Len(t, file.Objects, 3)
	assert.Equal(t, "items[1]", file.Objects[1].Source.Within.String())
	assert.Empty(t, file.Objects[0].Source.Duplicates)
	assert.Empty(t, file.Objects[2].Source.Duplicates)
	duplicates := file.Objects[1].Source.Duplicates
	require.Len(t, duplicates, 1)
	assert.Equal(t, []int{5, 6}, []int{duplicates[0].Dropped.KeyAt.Line, duplicates[0].Kept.KeyAt.Line})
}

func TestAnArrayOfObjectsIsReadAsAList(t *testing.T) {
	const object = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}`
	for _, text := range []string{"[" + object + "," + object + "]", "[\n\t" + object + ",\n\t" + object + "\n]\n", "- " + object + "\n- " + object} {
		file := load(text)
		require.Len(t, file.Objects, 2, text)
		assert.Equal(t, "ConfigMap", file.Objects[1].Kind)
		assert.Equal(t, manifest.Root.Index(1), file.Objects[1].Source.Within)
	}
	references := load("- {apiVersion: batch/v1, kind: Job, name: a}\n- {apiVersion: batch/v1, kind: Job, name: b}\n")
	require.Len(t, references.Objects, 1)
	assert.Empty(t, references.Objects[0].Kind)
}

func TestAJSONArrayMayUseEscapesThatYAMLLacks(t *testing.T) {
	file := load(`[{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}, "data": {"note": "\ud83d\ude80"}}]`)
	require.Empty(t, file.Problems)
	require.Len(t, file.Objects, 1)
	assert.Equal(t, "\U0001F680", file.Objects[0].Tree().Get("data", "note").Str())
}

func TestALargeMapKeepsTheLastDuplicate(t *testing.T) {
	var text strings.Builder
	for i := range 100 {
		fmt.Fprintf(&text, "k%d: %d\n", i%70, i)
	}
	requireSameAsKubectl(t, text.String())
	assert.Len(t, load(text.String()).Objects[0].Source.Duplicates, 30)
}

func TestBorrowedValuesPointAtTheirAnchor(t *testing.T) {
	object := load("base: &base\n  a: 1\n  b: 1\ncopy: *base\nmixed:\n  <<: *base\n  b: 2\n").Objects[0]
	assert.Equal(t, "2:6", where(object, "copy.a", false))
	assert.Equal(t, "7:6", where(object, "mixed.b", false))
	assert.True(t, object.Tree().Get("mixed", "a").Borrowed)
	assert.False(t, object.Tree().Get("mixed", "b").Borrowed)
	assert.Empty(t, object.Source.Duplicates, "overriding a merge is no duplicate")
}

func TestABrokenDocumentIsPlacedAndSparesTheOthers(t *testing.T) {
	for text, want := range map[string]string{
		"a:\n  b: 1\n c: 2\n":                       "5:2 did not find expected key",
		"a: b: c\n":                                 "3:5 mapping values are not allowed",
		"a: \"b\nc: 1\n":                            "starts on line 3",
		"a:\n\tb: 1\n":                              "4:1 this line is indented with a tab",
		"a:\n  b: c\n\td: 1\n":                      "5:1 this line is indented with a tab",
		"a: 'b'\n  \t\nc: 1\n":                      "4:3 this line is indented with a tab",
		"a: 1\nb: *absent\n":                        "4:4 unknown anchor",
		"a: {{ b }}\n":                              "3:5 a list or a map stands where a key should be",
		"a:\u00a0b\nc: d\n":                         "3:3 this is a no-break space",
		"a: 1\nb:\u00a0c\nd: 1":                     "4:3 this is a no-break space",
		"```yaml\na: 1\n```":                        "3:1 this line is a Markdown code fence",
		"a: .inf\n":                                 "3:4 .inf is not a number",
		"a: 1\n<<: b\n":                             `4:5 "<<" needs a map`,
		"a: 1\nb: c\x1b[0m\n":                       "4:5 YAML does not allow the control character U+001B",
		"a\x00:\x00":                                "3:2 the file holds NUL bytes",
		"a:\n  b:2\n  c: 1\n":                       "4:4 a space is missing after this colon",
		"a: 1\nb:2\nc: 1\n":                         "4:2 a space is missing after this colon",
		"a:\n  b\uff1a2\n  c: 1\n":                  "4:4 this is a full-width colon",
		"a:\n<<<<<<< HEAD\n  b: 1\n=======\n":       "4:1 this line is left from a merge conflict",
		"heat_template_version: rocky\n# caf\xe9\n": "4:6 this character is not UTF-8",
	} {
		_, err := yaml.YAMLToJSON([]byte(text))
		require.Error(t, err, "kubectl refuses %q too", text)
		file := load("kind: A\n---\n" + text + "\n---\nkind: B\n")
		assert.Len(t, file.Objects, 2, text)
		require.Len(t, file.Problems, 1, text)
		problem := file.Problems[0]
		assert.Contains(t, fmt.Sprintf("%d:%d %s", problem.At.Line, problem.At.Column, problem.Message), want)
	}
}

func TestJoinedFilesMayEachHaveAByteOrderMark(t *testing.T) {
	file := load("\ufeffkind: A\n---\r\n\ufeff# b\r\nkind: B\n---\n\ufeffkind: C\n")
	require.Empty(t, file.Problems)
	require.Len(t, file.Objects, 3)
	assert.Equal(t, "4:7", where(file.Objects[1], "kind", false))
	assert.Equal(t, "C", file.Objects[2].Kind)
}

func TestDocumentsAfterABareCarriageReturnAreNotLostSilently(t *testing.T) {
	file := load("apiVersion: v1\rkind: A\r---\rkind: B\r")
	require.Len(t, file.Problems, 1)
	assert.Contains(t, file.Problems[0].Message, "bare CR")
}

func TestAManifestIsReadBelowAPastedFileName(t *testing.T) {
	file := load("job.yaml\n\napiVersion: v1\nkind: A\n")
	require.Len(t, file.Problems, 1)
	assert.Equal(t, manifest.StrayText, file.Problems[0].Cause)
	assert.Equal(t, 1, file.Problems[0].At.Line)
	assert.Equal(t, "4:7", where(file.Objects[0], "kind", false))
}

func TestADocumentThatEndsEarlyIsAProblem(t *testing.T) {
	for _, text := range []string{
		" apiVersion: v1\nkind: A\n",
		"apiVersion:v1 # core\nkind: A\n",
		" heat_template_version: rocky\nresources: {}\n",
	} {
		file := load(text)
		require.Len(t, file.Problems, 1, text)
		assert.Equal(t, 1, file.Problems[0].At.Line, text)
	}
	assert.Empty(t, load("apiVersion: v1\nkind: A\n...\nand so on\n").Problems)
}

func TestLimitsRefuseInBoundedMemory(t *testing.T) {
	laughs := "a0: &a0 [x]\n"
	for i := range 30 {
		laughs += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", i+1, i)
	}
	for name, c := range map[string]struct{ text, want string }{
		"bytes":             {"a: " + strings.Repeat("x", manifest.MaxDocumentBytes), "larger than 32 MiB"},
		"flow values":       {"a: [" + strings.Repeat("1,", manifest.MaxValues) + "]", "more than 1000000 values"},
		"block values":      {strings.Repeat("-\n", manifest.MaxValues+1), "more than 1000000 values"},
		"nesting":           {"a: " + strings.Repeat("[", 300) + strings.Repeat("]", 300), "nested more than 200"},
		"endless nesting":   {strings.Repeat("- ", 100_000), "nested more than 200"},
		"JSON nesting":      {strings.Repeat(`{"a":`, 100_000), "nested more than 200"},
		"alias to itself":   {"a: &a [*a]", "alias"},
		"merge of itself":   {"a: &a {<<: *a}", "alias"},
		"aliases of lists":  {laughs, "aliases expand"},
		"aliases of a text": {"a: &a " + strings.Repeat("x", 100_000) + "\nb: [" + strings.Repeat("*a,", 1000) + "]", "aliases expand"},
	} {
		data := []byte(c.text)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		file := manifest.Load("job.yaml", data)
		runtime.ReadMemStats(&after)
		require.Len(t, file.Problems, 1, name)
		assert.Equal(t, manifest.OverLimit, file.Problems[0].Cause, name)
		assert.Contains(t, file.Problems[0].Message, c.want, name)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(len(data)+32<<20), name)
	}
}

func TestATemplateSharedByManyTasksIsWithinTheLimits(t *testing.T) {
	text := "template: &t\n" + strings.Repeat("- name: NCCL_DEBUG\n  value: INFO\n", 50) + "tasks:\n" + strings.Repeat("- name: worker\n  template: *t\n", 100)
	requireSameAsKubectl(t, text)
}

func FuzzLoad(f *testing.F) {
	for _, seed := range []string{"a: &a {b: on}\nc:\n  <<: *a\n", "a:\n- |\n  b\n- [1.0, 'c']\n---\nd: 1", `{"kind":"List","items":[{"a":1}]}`, "\xff\xfea\x00", "x.yaml\nkind: A\n"} {
		f.Add([]byte(seed))
	}
	// Several documents, Lists, tags and binary numbers have tests of their own.
	setApart := regexp.MustCompile(`---|List|!|0_*b`)
	f.Fuzz(func(t *testing.T, data []byte) {
		file := manifest.Load("job.yaml", data)
		for _, problem := range file.Problems {
			require.Positive(t, problem.At.Line)
			require.NotEmpty(t, problem.Message)
		}
		for _, object := range file.Objects {
			_, err := manifest.ParseJSON(object.JSON())
			require.NoError(t, err)
		}
		text := string(file.Text)
		sent, err := yaml.YAMLToJSON(file.Text)
		if err != nil || sent[0] != '{' || setApart.MatchString(text) {
			return
		}
		require.Empty(t, file.Problems)
		// Of two keys that differ only in type, such as 1 and "1", kubectl keeps either.
		if len(file.Objects[0].Source.Duplicates) == 0 {
			require.JSONEq(t, string(sent), string(file.Objects[0].JSON()))
		}
	})
}
