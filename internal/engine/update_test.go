package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/policies"
	"github.com/hpcpolicy/hpcpolicy/test/jobs"
)

// updateRules give each kind of finding that an update is compared by.
var updateRules = []*rule.Rule{
	{ID: "cap", Severity: rule.Error, Check: func(p *rule.Pass) {
		if over := p.Workload.Pods() - 4; over > 0 {
			p.Reportf(manifest.Root, "too many pods").By(float64(over))
		}
	}},
	{ID: "once", Severity: rule.Error, Check: func(p *rule.Pass) {
		for c := range p.Workload.Containers() {
			if variable, at := c.Variable("ONCE"); variable != nil {
				p.Reportf(at, "once")
				return
			}
		}
	}},
	{ID: "variable", Severity: rule.Error, Check: func(p *rule.Pass) {
		for c := range p.Workload.Containers() {
			for i, variable := range c.Env {
				switch at := c.Path.Field("env").Index(i); variable.Value {
				case "bad":
					p.Reportf(at, "bad")
				case "odd":
					p.Reportf(at, "odd").As(rule.Warning)
				case "panic":
					panic("no verdict")
				}
			}
		}
	}},
}

func TestAnUpdateAnswersOnlyForWhatIsNewOrWorse(t *testing.T) {
	e, err := engine.New(config.Default(), updateRules)
	require.NoError(t, err)
	job := func() *jobs.Job { return jobs.Volcano("job") }
	for name, c := range map[string]struct {
		old, updated *jobs.Job
		want         []string
	}{
		"relabelled":                 {job().Env("A", "bad"), job().Env("A", "bad").Label("team", "x"), nil},
		"a new fault":                {job(), job().Env("A", "bad"), []string{"variable"}},
		"a second fault":             {job().Env("A", "bad"), job().Env("A", "bad").Env("B", "bad"), []string{"variable"}},
		"one fault for another":      {job().Env("A", "bad"), job().Env("B", "bad"), []string{"variable"}},
		"a variable put before it":   {job().Env("A", "bad"), job().Env("B", "good").Env("A", "bad"), nil},
		"roles reordered":            {job().Env("A", "bad").Role("io"), job().Env("A", "bad").Role("io").Reverse(), nil},
		"the fault in another role":  {job().Env("A", "bad").Role("io"), job().Role("io").Env("A", "bad").Reverse(), []string{"variable"}},
		"the first of two mended":    {job().Env("ONCE", "1").Role("io").Env("ONCE", "1"), job().Role("io").Env("ONCE", "1"), nil},
		"a warning becomes an error": {job().Env("A", "odd"), job().Env("A", "bad"), []string{"variable"}},
		"an error becomes a warning": {job().Env("A", "bad"), job().Env("A", "odd"), nil},
		"further over a cap":         {job().Replicas(6), job().Replicas(7), []string{"cap"}},
		"less far over a cap":        {job().Replicas(6), job().Replicas(5), nil},
		"being deleted":              {job(), job().Replicas(9).Set("metadata.deletionTimestamp", "2030-01-01T00:00:00Z"), nil},
		"a rule failed before":       {job().Env("B", "panic").Env("A", "bad"), job().Env("A", "bad").Replicas(5), []string{"cap"}},
		"it did not decode before":   {job().Env("A", "bad").Set("spec.maxRetry", "many"), job().Env("A", "bad"), nil},
	} {
		t.Run(name, func(t *testing.T) {
			in := engine.Input{Object: c.updated.Manifest(), Request: &rule.Request{Operation: rule.Update}}
			verdict, _ := e.ValidateUpdate(t.Context(), in, c.old.Manifest())
			var got []string
			for _, f := range verdict.Findings {
				got = append(got, f.Rule)
			}
			assert.Equal(t, c.want, got)
		})
	}
}

func TestRestore(t *testing.T) {
	build := func(text string) *engine.Engine {
		cfg, err := config.Parse("config.yaml", []byte(text))
		require.NoError(t, err)
		e, err := engine.New(cfg, policies.All())
		require.NoError(t, err)
		return e
	}
	e := build("")
	file := func() *jobs.Job {
		return jobs.Volcano("job").Limit(jobs.NPU, 8).Role("io").Replicas(2).Device(jobs.CXI, 1).Command("sshd -D")
	}
	created, err := e.Mutate(t.Context(), engine.Input{Object: file().Manifest()})
	require.NoError(t, err)
	require.Subset(t, created.Injected, []string{"volcano-add-ssh", "spread-add-default"})
	restore := func(e *engine.Engine, updated, old *manifest.Object) engine.Mutation {
		m, err := e.Restore(t.Context(), updated, old)
		require.NoError(t, err)
		return m
	}
	same := func(want, got *manifest.Object, path string) {
		t.Helper()
		at := manifest.ParsePath(path)
		assert.JSONEq(t, string(want.Tree().Find(at).JSON()), string(got.Tree().Find(at).JSON()))
	}

	t.Run("the same file gives the same job", func(*testing.T) {
		same(created.Object, restore(e, file().Manifest(), created.Object).Object, "")
	})
	t.Run("a job that lost nothing gets no patch", func(t *testing.T) {
		assert.Empty(t, restore(e, created.Object, created.Object).Operations)
	})
	t.Run("a job from before the install gets no patch", func(t *testing.T) {
		assert.Empty(t, restore(e, file().Manifest(), file().Manifest()).Operations)
	})
	t.Run("later changes of mind do not change the pods", func(*testing.T) {
		same(created.Object, restore(build("rules: {spread: off, ascend: off, volcano: off}"), file().Manifest(), created.Object).Object, "spec")
		same(created.Object, restore(e, file().Annotate(engine.SkipAnnotation, "all").Manifest(), created.Object).Object, "spec")
	})
	t.Run("scaling keeps the templates and drops the gang size", func(t *testing.T) {
		scaled := restore(e, file().Replicas(1).Manifest(), created.Object).Object
		same(created.Object, scaled, "spec.tasks[1].template")
		assert.Equal(t, "1", scaled.Tree().Find(manifest.ParsePath("spec.tasks[1].replicas")).Text)
		assert.Nil(t, scaled.Tree().Get("spec", "minAvailable"))
	})
	t.Run("what the old job has lost stays lost", func(t *testing.T) {
		old, _, err := created.Object.Patched(manifest.Patch{manifest.Remove(manifest.ParsePath("spec.tasks[1].template.spec.topologySpreadConstraints"))})
		require.NoError(t, err)
		same(old, restore(e, file().Manifest(), old).Object, "spec")
	})
	t.Run("what the user now writes is left alone", func(*testing.T) {
		own := file().SpreadOver("volcano.sh/task-spec", "io").Manifest()
		same(own, restore(e, own, created.Object).Object, "spec.tasks[1]")
	})
}
