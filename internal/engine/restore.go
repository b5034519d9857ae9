package engine

import (
	"context"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

var (
	injectedPath     = workload.AnnotationsPath.Field(InjectedAnnotation)
	minAvailablePath = workload.SpecPath.Field("minAvailable")
)

// Restore puts back into an updated Volcano Job the defaults that were injected on creation and that
// the old object still has. Re-applying a file replaces spec.tasks whole, and Volcano refuses any
// change to them.
func (e *Engine) Restore(ctx context.Context, object, old *manifest.Object) (Mutation, error) {
	unchanged := Mutation{Object: object}
	if api := workload.APIOf(object.Identity); api == nil || api.Kind != workload.VolcanoJob {
		return unchanged, nil
	}
	before, err := workload.From(old)
	if err != nil || before.Annotations[InjectedAnnotation] == "" {
		return unchanged, err
	}
	after, err := workload.From(object)
	if err != nil || after.DeletionTimestamp != nil {
		return unchanged, err
	}
	again, err := e.injectAgain(ctx, object, after, before)
	if err != nil {
		return unchanged, err
	}
	m := unchanged
	for _, edit := range append(again.Patch, manifest.Set(injectedPath, "")) {
		oldPath := edit.Path
		if role, rest := roleAt(after, edit.Path); role != nil {
			oldRole := before.Role(role.Name)
			if oldRole == nil {
				continue
			}
			oldPath = oldRole.Path.Join(rest)
		}
		// The old gang size does not fit a job that has been scaled.
		if edit.Path == minAvailablePath && after.Pods() != before.Pods() {
			continue
		}
		if err := m.apply(putBack(edit, m.Object.Tree().Find(edit.Path), old.Tree().Find(oldPath))); err != nil {
			return unchanged, err
		}
	}
	if len(m.Patch) > 0 {
		m.Injected = again.Injected
	}
	return m, nil
}

// injectAgain finds where the recorded defaults go. The job is given its old size and the mutators
// run even if they have been switched off since, as neither changes what Volcano expects to see.
func (e *Engine) injectAgain(ctx context.Context, object *manifest.Object, after, before *workload.Workload) (Mutation, error) {
	var asCreated manifest.Patch
	for _, role := range after.Roles {
		if old := before.Role(role.Name); old != nil && old.Replicas != role.Replicas {
			asCreated = append(asCreated, manifest.Set(role.ReplicasPath, old.Replicas))
		}
	}
	if after.Annotations[SkipAnnotation] != "" {
		asCreated = append(asCreated, manifest.Remove(workload.AnnotationsPath.Field(SkipAnnotation)))
	}
	probe := Mutation{Object: object}
	if err := probe.apply(asCreated); err != nil {
		return Mutation{}, err
	}
	recorded, cfg := splitIDs(before.Annotations[InjectedAnnotation]), &config.Config{Settings: e.config.Settings, Mutators: map[string]bool{}}
	var mutators []*rule.Rule
	for _, r := range e.all {
		if r.Injection != rule.NeverInjected && slices.Contains(recorded, r.ID) {
			mutators, cfg.Mutators[r.ID] = append(mutators, r), true
		}
	}
	original, err := New(cfg, mutators)
	if err != nil {
		return Mutation{}, err
	}
	return original.Mutate(ctx, Input{Object: probe.Object})
}

// putBack is an edit with the old object's value in place of its own, or nothing if that is gone.
func putBack(edit manifest.Edit, now, old *manifest.Node) manifest.Patch {
	switch {
	case old == nil || old.Equal(now):
		return nil
	case edit.Verb == manifest.VerbSet, edit.Verb == manifest.VerbAppend && len(now.Items()) == 0:
		return manifest.Patch{{Verb: manifest.VerbSet, Path: edit.Path, Value: old}}
	case edit.Verb == manifest.VerbAppend && slices.ContainsFunc(old.Items(), edit.Value.Equal):
		return manifest.Patch{edit}
	default:
		return nil
	}
}
