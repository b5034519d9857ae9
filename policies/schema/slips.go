package schema

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// topic says which rule reports a slip.
type topic uint8

const (
	wrongAPI topic = iota
	unknownField
	movedMPIField
	wrongType
	badQuantity
	requiredField
	invalidValue
	duplicateItem
	invalidMetadata
	nullPlugin
)

// slip is a finding that waits for its rule's turn.
type slip struct {
	rule.Finding
	topic topic
	// home is where an unknown field belongs, or Root.
	home manifest.Path
}

type slips []*slip

// reportSlips is the check of the rule for a topic.
func reportSlips(about topic) func(*rule.Pass) {
	return func(p *rule.Pass) {
		for _, s := range *workload.Once(&p.Memo, func() slips { return findSlips(p) }) {
			if s.topic != about {
				continue
			}
			finding := p.Reportf(s.Path, "%s", s.Message).WithFix(s.Fix...)
			finding.Help, finding.OnKey, finding.Severity = s.Help, s.OnKey, min(finding.Severity, s.Severity)
		}
	}
}

func findSlips(p *rule.Pass) slips {
	k := kindOf(p.Object.Identity)
	if mistaken := mistakenAPI(p.Object, k); mistaken != nil {
		return slips{mistaken}
	}
	if k == nil {
		return nil
	}
	found := walk(k, p.Object.Tree())
	if len(found) == 0 || p.Workload == nil && (k.job == workload.Deployment || k.job == workload.StatefulSet) && !wouldBeInScope(p, found) {
		return nil
	}
	found.proposeMoves(k, p.Object.Tree())
	return found.withoutEchoes()
}

// wouldBeInScope reports whether a Deployment or StatefulSet concerns us once its unreadable values are set aside.
func wouldBeInScope(p *rule.Pass, found slips) bool {
	var patch manifest.Patch
	for _, s := range found[:min(len(found), maxSlipsStudied)] {
		switch {
		case s.topic == wrongType && s.Fix != nil:
			patch = append(patch, s.Fix...)
		case s.topic == wrongType:
			patch = append(patch, manifest.Edit{Path: s.Path, Value: &manifest.Node{}})
		case s.topic == badQuantity:
			patch = append(patch, manifest.Set(s.Path, 1))
		}
	}
	if patch == nil {
		return false
	}
	readable, _, err := p.Object.Patched(patch)
	if err != nil {
		return false
	}
	w, _ := workload.From(readable)
	return w != nil && analysis.InScope(w, p.Settings)
}

// maxSlipsStudied bounds the work that costs a copy or a walk of the document for each slip.
const maxSlipsStudied = 50

// withoutEchoes drops the complaint that a field is missing where it is only misspelt or misplaced.
func (found slips) withoutEchoes() slips {
	written := make(map[manifest.Path]bool)
	for _, s := range found {
		for path := s.home; path != manifest.Root; path = path.Parent() {
			written[path] = true
		}
	}
	return slices.DeleteFunc(found, func(s *slip) bool { return s.topic == requiredField && written[s.Path] })
}

// proposeMoves keeps the fix of an unknown field only if the field is sound in its new home, or can
// be made so: fixing must add no error, and must leave nothing for a second run.
func (found slips) proposeMoves(k *kind, root *manifest.Node) {
	known, claims := make(map[manifest.Path]bool), make(map[manifest.Path]int)
	for _, s := range found {
		known[s.Path] = true
		claims[s.home]++
	}
	studied := 0
	for _, s := range found {
		if s.home == manifest.Root || s.Fix == nil {
			continue
		}
		if studied++; studied > maxSlipsStudied || claims[s.home] > 1 {
			s.Fix = nil
			continue
		}
		s.Fix = completeMove(k, root, s.Fix, known)
	}
}

func completeMove(k *kind, root *manifest.Node, move manifest.Patch, known map[manifest.Path]bool) manifest.Patch {
	moved, _, err := move.Apply(root)
	if err != nil {
		return nil
	}
	for _, s := range walk(k, moved) {
		switch {
		case known[s.Path] && s.Path != move[0].Path:
		case s.Fix == nil || s.home != manifest.Root:
			return nil
		default:
			move = append(move, s.Fix...)
		}
	}
	return move
}
