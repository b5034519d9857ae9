package manifest_test

import (
	"encoding/json"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

func TestAPatchAndItsOperationsAgree(t *testing.T) {
	const before = `{"a":{"b":1,"none":null},"list":[1,2]}`
	at := manifest.ParsePath
	object := load(before).Objects[0]
	patched, operations, err := object.Patched(manifest.Patch{
		manifest.Set(at("a.none.c[x.io/~k]"), "v"), manifest.Append(at("list"), 3), manifest.Append(at("new"), true),
		manifest.Remove(at("list[0]")), manifest.Move(at("a.b"), at("d.b")),
	})
	require.NoError(t, err)
	const want = `{"a":{"none":{"c":{"x.io/~k":"v"}}},"list":[2,3],"new":[true],"d":{"b":1}}`
	assert.JSONEq(t, want, string(patched.JSON()))
	assert.JSONEq(t, before, string(object.Tree().JSON()), "the original is untouched")

	var steps []map[string]any
	for _, operation := range operations {
		steps = append(steps, map[string]any{"op": operation.Op, "path": operation.Path.Pointer(), "value": operation.Value})
	}
	encoded, err := json.Marshal(steps)
	require.NoError(t, err)
	standard, err := jsonpatch.DecodePatch(encoded)
	require.NoError(t, err)
	after, err := standard.Apply([]byte(before))
	require.NoError(t, err)
	assert.JSONEq(t, want, string(after))

	for _, edit := range []manifest.Edit{
		manifest.Set(manifest.Root, 1), manifest.Move(manifest.Root, at("z")), manifest.Set(at("a.b.c"), 1),
		manifest.Set(at("list[2]"), 1), manifest.Append(at("a"), 1), manifest.Remove(at("absent")),
	} {
		_, _, err := object.Patched(manifest.Patch{edit})
		assert.Error(t, err, edit.Path)
	}
}

func TestAPathIsReadBackAsItIsPrinted(t *testing.T) {
	for want, path := range map[string]manifest.Path{
		"spec.tasks[0].name":     manifest.Root.Field("spec", "tasks").Index(0).Field("name"),
		"labels[example.com/~a]": manifest.Root.Field("labels", "example.com/~a"),
		`data["0"][""]["~[1]"]`:  manifest.Root.Field("data", "0", "", "~[1]"),
	} {
		assert.Equal(t, want, path.String())
		assert.Equal(t, path, manifest.ParsePath(want))
	}
}

func TestAHugeQuantityIsRefusedBeforeAnyArithmetic(t *testing.T) {
	_, err := manifest.Decode[corev1.ResourceRequirements](load(`limits: {cpu: "1e999999999"}`).Objects[0])
	require.ErrorIs(t, err, manifest.ErrHugeQuantity)
	quantity, err := manifest.ParseQuantity("1e3")
	require.NoError(t, err)
	assert.EqualValues(t, 1000, quantity.Value())
}
