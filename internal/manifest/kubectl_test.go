package manifest_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest/yamlgen"
)

// requireSameAsKubectl compares one document with what kubectl's YAML library makes of it.
func requireSameAsKubectl(t *testing.T, text string) {
	t.Helper()
	sent, err := yaml.YAMLToJSON([]byte(text))
	require.NoError(t, err, text)
	want, err := manifest.ParseJSON(sent)
	require.NoError(t, err)
	file := manifest.Load("job.yaml", []byte(text))
	require.Empty(t, file.Problems, text)
	require.Len(t, file.Objects, 1, text)
	require.JSONEq(t, string(sent), string(file.Objects[0].JSON()), text)
	require.True(t, want.Equal(file.Objects[0].Tree()), "integers keep every digit:\n%s", text)
}

func TestDocumentsAreReadAsKubectlReadsThem(t *testing.T) {
	for seed := range uint64(2000) {
		requireSameAsKubectl(t, yamlgen.Document(rand.New(rand.NewPCG(seed, 0)), yamlgen.Options{Aliases: true, Duplicates: true}))
	}
}

func TestNumbersAreReadAsKubectlReadsThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 20000 {
		text := ""
		for range 1 + random.IntN(5) {
			text += yamlgen.Pick(random, "0", "0", "1", "7", "9", "99999999999", "_", ".", "e", "E", "+", "-", "x", "b", "o", "F", "p")
		}
		// kubectl's library takes 0b+1 for a number, by accident.
		if text == "-" || strings.Contains(strings.ReplaceAll(strings.ReplaceAll(text, "_", ""), "b-", "b+"), "b+") {
			continue
		}
		requireSameAsKubectl(t, "value: "+text+" \nlist: ["+text+"1]\n")
	}
}

func TestRareFormsAreReadAsKubectlReadsThem(t *testing.T) {
	for _, text := range []string{
		"a: !!null ''", "a: !!bool yes", "a: !!timestamp 2001-12-14", "a: !!set {b, c}", "? a\n: b", "a: [b: c]",
		"a: <<", "'<<': {a: 1}", "a: &x b\n*x : c", "a: \"\\x41\\u00e9\\_\"", "a: |+\n  b\n\n", "a: |2\n   b\n", "a: 1\n...\n",
		"a:\tb", "a: b\t# c", "a: [b,\nc]", "a: \"b\nc\"", "a: {b: http://example.com}", "a: 'b'#c", "a: [b]#c", "{a: 1}", "a: [-, -a]", "a: b\rc: d",
	} {
		t.Run(text, func(t *testing.T) { requireSameAsKubectl(t, text) })
	}
}
