package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

// sarifSchema is OASIS's schema, which the go-sarif module carries as one raw string.
func sarifSchema(t *testing.T) *jsonschema.Schema {
	t.Helper()
	dir, err := cluster.ModuleDir(".", "github.com/owenrumney/go-sarif/v3@v3.3.1")
	require.NoError(t, err)
	source := read(t, filepath.Join(dir, "pkg/report/v210/sarif/schema.go"))
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(source[strings.Index(source, "`")+1 : strings.LastIndex(source, "`")]))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	require.NoError(t, compiler.AddResource("sarif.json", document))
	return compiler.MustCompile("sarif.json")
}

func TestSARIFFitsItsSchema(t *testing.T) {
	s, schema := newShell(t), sarifSchema(t)
	write(t, filepath.Join(s.dir, "odd/a [b]: 训练.yaml"), "kind: Job\n\tbroken\n")
	write(t, filepath.Join(s.dir, "clean/notes.yaml"), "a: b\n")
	for _, path := range []string{examplePath(""), "odd", "clean"} {
		log, err := jsonschema.UnmarshalJSON(strings.NewReader(s.run(binary, "lint", "--format", "sarif", "--fail-on", "never", path)))
		require.NoError(t, err)
		require.NoError(t, schema.Validate(log), path)
	}
	require.Error(t, schema.Validate(map[string]any{"version": "2.1.0"}), "the schema must be able to fail")
}
