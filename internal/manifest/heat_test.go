package manifest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func loadHeatTemplate(t *testing.T, body string) *Object {
	t.Helper()
	file := Load("stack.yaml", []byte(body+"\nheat_template_version: 2018-08-31\n"))
	require.Empty(t, file.Problems)
	require.True(t, file.Objects[0].IsHeatTemplate())
	return file.Objects[0]
}

func TestHeatScalarsAreReadAsPyYAMLReadsThem(t *testing.T) {
	for text, want := range map[string]struct {
		kind    Kind
		literal string
	}{
		"y": {String, "y"}, "N": {String, "N"}, "yes": {Bool, "true"}, "~": {Null, "null"},
		"0644": {Int, "420"}, "089": {String, "089"}, "0o17": {String, "0o17"}, "1_000": {Int, "1000"},
		"1:30": {Int, "90"}, "80:80": {String, "80:80"}, "'1:30'": {String, "1:30"},
		"3.10": {Float, "3.1"}, "2.0": {Float, "2"}, "1e3": {String, "1e3"}, "2018-08-31": {String, "2018-08-31"},
	} {
		node := loadHeatTemplate(t, "v: "+text).Tree().Get("v")
		assert.Equal(t, want.kind, node.Kind, text)
		assert.Equal(t, want.literal, node.Literal(), text)
	}
}

func TestHeatKeysAndMerges(t *testing.T) {
	object := loadHeatTemplate(t, "base: &base {n: 1, y: 1}\nv: {n: 2, <<: *base}")
	assert.JSONEq(t, `{"n": 2, "y": 1}`, string(object.Tree().Get("v").appendJSON(nil)))
	assert.Empty(t, object.Source.Duplicates)
}

func TestHeatRefusesLocalTags(t *testing.T) {
	file := Load("stack.yaml", []byte("heat_template_version: rocky\nv: !Ref name\n"))
	require.Len(t, file.Problems, 1)
	assert.Equal(t, 2, file.Problems[0].At.Line)
}
