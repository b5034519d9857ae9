package integration_test

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory/live"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
	"github.com/hpcpolicy/hpcpolicy/mutators"
	"github.com/hpcpolicy/hpcpolicy/policies"
)

// TestTheLinterAndTheClusterAgreeOnEveryFixture holds each job's fate in the cluster against
// `mutate | lint --cluster`: the same errors, and the same warnings.
func TestTheLinterAndTheClusterAgreeOnEveryFixture(t *testing.T) {
	in := sharedInstall(t)
	in.upgrade(t, "admission: {allBatchJobs: true}")
	compared := 0
	for _, set := range append(slices.Clone(policies.Families), mutators.Rules) {
		for _, fixture := range ruletest.Fixtures(t, set) {
			cfg, err := fixture.Config()
			require.NoError(t, err)
			linter, err := engine.New(cfg, policies.All())
			require.NoError(t, err)
			run := func(name string, text []byte) {
				t.Run(name, func(t *testing.T) {
					compared += (&comparison{T: t, in: in, linter: linter, fixture: fixture}).run(text)
				})
			}
			if run(fixture.Name, fixture.Bad); string(fixture.Good) != string(fixture.Bad) {
				run(fixture.Name+" mended", fixture.Good)
			}
		}
	}
	t.Logf("compared %d jobs", compared)
}

type comparison struct {
	*testing.T
	in      *install
	linter  *engine.Engine
	fixture ruletest.Fixture
	// tables holds the fixture's ConfigMaps, of which the linter says more when they are in a file.
	tables inventory.Index
}

// verdict holds rule ids, sorted, each once.
type verdict struct{ errors, warnings []string }

func sorted(ids []string) []string { return slices.Compact(slices.Sorted(slices.Values(ids))) }

func (c *comparison) run(text []byte) (compared int) {
	var submitted []engine.Input
	for _, input := range ruletest.Inputs(c, text) {
		object := input.Object
		_, isInventory := inventory.KindOf(object.Identity)
		switch isJob := workload.APIOf(object.Identity) != nil; {
		case !isJob && !isInventory, c.onlyAFileHolds(input), object.Namespace == "kube-system":
		case isJob:
			submitted = append(submitted, input)
		default:
			c.provide(object)
		}
	}
	if len(submitted) == 0 {
		return 0
	}
	config := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: installKey.Namespace, Name: installKey.Name}, Data: map[string]string{"config.yaml": c.fixture.ConfigText}}
	require.NoError(c, c.in.Client.Update(c.Context(), config))
	require.NoError(c, c.in.webhook.Replicas[0].Reload())
	for _, input := range submitted {
		c.compare(input)
	}
	return len(submitted)
}

// onlyAFileHolds reports a fault that the API server refuses or prunes before any webhook is called.
func (c *comparison) onlyAFileHolds(input engine.Input) bool {
	v, _ := c.linter.Validate(c.Context(), input) // A job that does not decode has such a finding too.
	return slices.ContainsFunc(v.Findings, func(f *rule.Finding) bool { return f.Severity == rule.Error && c.linter.IsFilesOnly(f.Rule) })
}

func (c *comparison) compare(offline engine.Input) {
	snapshot, err := live.NewSnapshot(c.Context(), c.in.Config, "default")
	require.NoError(c, err)
	job := c.placed(offline.Object)
	want := c.lint(engine.Input{Object: job, Inventory: &inventory.Files{Own: &c.tables, Cluster: snapshot}})
	o := c.in.admin.createObject(asObject(c.T, job))
	if o.err == nil {
		require.NoError(c, c.in.Client.Delete(c.Context(), o.object, client.PropagationPolicy(metav1.DeletePropagationBackground)))
	}
	if apierrors.IsInvalid(o.err) {
		assert.NotEmpty(c, want.errors, "%s: the linter passes what the API server itself refuses: %v", job.DisplayName(), o.err)
		return
	}
	if o.deniedBy() == nil {
		require.NoError(c, o.err)
	}
	// In a file, being unsuspended is no fault: see the rule's documentation.
	got := verdict{errors: slices.DeleteFunc(sorted(o.deniedBy()), func(id string) bool { return id == mutators.KueueSuspend.ID })}
	for _, warning := range o.warnings {
		if id := warnedRule.FindStringSubmatch(warning); id != nil {
			got.warnings = sorted(append(got.warnings, id[1]))
		}
	}
	assert.ElementsMatch(c, want.errors, got.errors, "%s: errors; the cluster said: %v", job.DisplayName(), o.err)
	if len(c.lint(offline).errors) > 0 {
		assert.Error(c, o.err, "%s: the cluster admits what the linter refuses offline", job.DisplayName())
	}
	// Kueue's own webhook, which is not here, would have written the default queue into the label.
	if job.Tree().Get("metadata", "labels", analysis.QueueLabel) == nil && snapshot.Get(c.Context(), inventory.LocalQueue, job.Namespace, "default").Status == inventory.Found {
		return
	}
	assert.ElementsMatch(c, want.warnings, got.warnings, "%s: warnings; the cluster said: %v", job.DisplayName(), o.warnings)
}

var warnedRule = regexp.MustCompile(`^\[([a-z0-9-]+)\]`)

func (c *comparison) lint(input engine.Input) (v verdict) {
	mutation, err := c.linter.Mutate(c.Context(), input)
	require.NoError(c, err)
	input.Object = mutation.Object
	linted, err := c.linter.Validate(c.Context(), input)
	require.NoError(c, err)
	for _, f := range linted.Findings {
		switch {
		case c.linter.IsFilesOnly(f.Rule):
		case f.Severity == rule.Error:
			v.errors = sorted(append(v.errors, f.Rule))
		case f.Severity == rule.Warning:
			v.warnings = sorted(append(v.warnings, f.Rule))
		}
	}
	return v
}

// placed gives an object the namespace that kubectl would, and makes that namespace.
func (c *comparison) placed(object *manifest.Object) *manifest.Object {
	if kind, ok := inventory.KindOf(object.Identity); ok && !kind.Namespaced {
		return object
	}
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: cmp.Or(object.Namespace, "default")}}
	if err := c.in.Client.Get(c.Context(), client.ObjectKeyFromObject(namespace), namespace); err != nil {
		require.NoError(c, c.in.Client.Create(c.Context(), namespace))
	}
	placed, _, err := object.Patched(manifest.Patch{manifest.Set(workload.MetadataPath.Field("namespace"), namespace.Name)})
	require.NoError(c, err)
	return placed
}

// provide keeps an object that jobs refer to in the cluster until the fixture is done.
func (c *comparison) provide(source *manifest.Object) {
	object, ctx := asObject(c.T, c.placed(source)), context.Background()
	if source.Kind == inventory.Namespace.Name {
		// With no controllers a namespace is never removed, so it only loses its labels.
		apply := func() {
			require.NoError(c, c.in.Client.Apply(ctx, client.ApplyConfigurationFromUnstructured(object.DeepCopy()), client.FieldOwner("fixture")))
		}
		apply()
		c.Cleanup(func() { object.SetLabels(nil); apply() })
		return
	}
	o := c.in.admin.createObject(object)
	if strings.HasPrefix(source.Name, analysis.RingsPrefix) && o.deniedBy() != nil {
		assert.Equal(c, c.lint(engine.Input{Object: source}).errors, sorted(o.deniedBy()))
		return
	}
	require.NoError(c, o.err)
	if source.Kind == inventory.ConfigMap.Name {
		c.tables.Add(c.placed(source))
	}
	c.Cleanup(func() { require.NoError(c, c.in.Client.Delete(ctx, o.object)) })
	if status, ok := object.Object["status"]; ok {
		o.object.Object["status"] = status
		require.NoError(c, c.in.Client.Status().Update(ctx, o.object))
	}
}
