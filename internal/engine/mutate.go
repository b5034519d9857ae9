package engine

import (
	"context"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Annotations on a job. Each holds rule ids, separated by commas.
const (
	// InjectedAnnotation records the defaults that were added.
	InjectedAnnotation = "hpcpolicy.io/injected"
	// SkipAnnotation declines defaults, or "all". It waives no finding.
	SkipAnnotation = "hpcpolicy.io/skip-defaults"
)

// Mutation is what the webhook does to an object that is being created.
type Mutation struct {
	// Object is the result. It is the input itself if nothing was injected.
	Object *manifest.Object
	// Patch and Operations each turn the input into Object.
	Patch      manifest.Patch
	Operations []manifest.Operation
	// Injected lists the mutators that changed something.
	Injected []string
}

// maxRounds bounds the chain of one default calling for another: a CXI device, then a spread.
const maxRounds = 4

// Mutate injects the defaults until none is left to inject, so a second call changes nothing.
func (e *Engine) Mutate(ctx context.Context, in Input) (Mutation, error) {
	if in.Request == nil {
		in.Request = &rule.Request{Operation: rule.Create}
	}
	m := Mutation{Object: in.Object}
	for range maxRounds {
		pass, err := e.newPass(ctx, Input{Object: m.Object, Inventory: in.Inventory, Request: in.Request})
		if err != nil || pass.Workload == nil {
			return Mutation{Object: in.Object}, err
		}
		before := len(m.Patch)
		if err := e.inject(pass, &m); err != nil {
			return Mutation{Object: in.Object}, err
		}
		if len(m.Patch) == before {
			break
		}
	}
	if len(m.Injected) == 0 {
		return m, nil
	}
	recorded := append(splitIDs(m.Object.Tree().Find(injectedPath).Str()), m.Injected...)
	slices.Sort(recorded)
	if err := m.apply(manifest.Patch{manifest.Set(injectedPath, strings.Join(slices.Compact(recorded), ","))}); err != nil {
		return Mutation{Object: in.Object}, err
	}
	return m, nil
}

func (e *Engine) inject(pass *rule.Pass, m *Mutation) error {
	var patch manifest.Patch
	for _, r := range e.active {
		if !r.injects || !pass.Injects(r.ID) {
			continue
		}
		findings, err := r.run(pass)
		if err != nil {
			return err
		}
		for _, finding := range findings {
			if len(finding.Fix) == 0 || finding.Object != pass.Object {
				continue
			}
			patch = append(patch, finding.Fix...)
			if !slices.Contains(m.Injected, r.ID) {
				m.Injected = append(m.Injected, r.ID)
			}
		}
	}
	return m.apply(patch)
}

func (m *Mutation) apply(patch manifest.Patch) error {
	if len(patch) == 0 {
		return nil
	}
	patched, operations, err := m.Object.Patched(patch)
	if err != nil {
		return err
	}
	m.Object, m.Patch, m.Operations = patched, append(m.Patch, patch...), append(m.Operations, operations...)
	return nil
}

func optedOut(w *workload.Workload, id string) bool {
	if w == nil || w.Annotations[SkipAnnotation] == "" {
		return false
	}
	skipped := splitIDs(w.Annotations[SkipAnnotation])
	return slices.Contains(skipped, id) || slices.Contains(skipped, "all")
}

func splitIDs(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }
