package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// ValidateUpdate judges a change: it keeps the errors and warnings that the old object lacked or
// that got worse, and none for an object that is being deleted.
func (e *Engine) ValidateUpdate(ctx context.Context, in Input, old *manifest.Object) (Verdict, error) {
	after, err := e.Validate(ctx, in)
	after.Findings = slices.DeleteFunc(after.Findings, func(f *rule.Finding) bool { return f.Severity < rule.Warning })
	if len(after.Findings) == 0 && err == nil || in.Object.Tree().Get("metadata", "deletionTimestamp").Str() != "" {
		return Verdict{Workload: after.Workload}, nil
	}
	before, oldErr := e.Validate(ctx, Input{Object: old, Inventory: in.Inventory, Request: in.Request})
	had := make(map[fault][]*rule.Finding)
	for _, f := range before.Findings {
		key := faultOf(f, old, before.Workload)
		had[key] = append(had[key], f)
	}
	failed := FailedRules(oldErr)
	undecodable := oldErr != nil && before.Workload == nil
	after.Findings = slices.DeleteFunc(after.Findings, func(f *rule.Finding) bool {
		// What could not be checked before is not known to be new.
		if undecodable || slices.Contains(failed, f.Rule) {
			return true
		}
		key := faultOf(f, in.Object, after.Workload)
		return excuse(had, key, f)
	})
	if before.Workload != nil {
		after.Findings = dropMoved(after.Findings, had, version{in.Object, after.Workload}, version{old, before.Workload})
	}
	return after, errors.Join(err, oldErr)
}

// version is a job before or after an update.
type version struct {
	object   *manifest.Object
	workload *workload.Workload
}

func (v version) roleTree(name string) *manifest.Node {
	if role := v.workload.Role(name); role != nil {
		return v.object.Tree().Find(role.Path)
	}
	return nil
}

// dropMoved excuses a finding in an unchanged role by an old one that has gone from another role: a
// rule that speaks once for a job moves to the next faulty role when the first is mended or removed.
func dropMoved(findings []*rule.Finding, had map[fault][]*rule.Finding, after, before version) []*rule.Finding {
	inAnyRole := make(map[fault][]*rule.Finding)
	for key, old := range had {
		key.role = ""
		inAnyRole[key] = append(inAnyRole[key], old...)
	}
	return slices.DeleteFunc(findings, func(f *rule.Finding) bool {
		key := faultOf(f, after.object, after.workload)
		role := key.role
		key.role = ""
		return role != "" && before.workload.Role(role) != nil && after.roleTree(role).Equal(before.roleTree(role)) && excuse(inAnyRole, key, f)
	})
}

// excuse uses up the mildest old finding that is at least as bad as f, if there is one.
func excuse(had map[fault][]*rule.Finding, key fault, f *rule.Finding) bool {
	old, best := had[key], -1
	for i, candidate := range old {
		if candidate.Severity >= f.Severity && candidate.Excess >= f.Excess && (best < 0 || candidate.Excess < old[best].Excess) {
			best = i
		}
	}
	if best >= 0 {
		had[key] = slices.Delete(old, best, best+1)
	}
	return best >= 0
}

// fault identifies a finding across edits that reorder roles, containers, variables or arguments.
type fault struct {
	rule, topic string
	// other is set for a finding that lies in another object, such as the job's ConfigMap.
	other manifest.Identity
	role  string
	field manifest.Path
}

func faultOf(f *rule.Finding, job *manifest.Object, w *workload.Workload) fault {
	key, path, node := fault{rule: f.Rule, topic: f.Topic}, f.Path, f.Object.Tree()
	if f.Object != job {
		key.other = f.Object.Identity
	} else if role, rest := roleAt(w, path); role != nil {
		key.role, path, node = role.Name, rest, node.Find(role.Path)
	}
	for step := range path.Steps() {
		node = node.Child(step)
		if step.IsIndex {
			step = manifest.Step{Key: node.Get("name").Str()}
		}
		key.field = key.field.Step(step)
	}
	return key
}

// roleAt returns the role that holds a field, and the field's path within it.
func roleAt(w *workload.Workload, path manifest.Path) (*workload.Role, manifest.Path) {
	if w != nil {
		for _, role := range w.Roles {
			if rest, ok := path.Under(role.Path); ok {
				return role, rest
			}
		}
	}
	return nil, path
}
