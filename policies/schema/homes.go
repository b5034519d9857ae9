package schema

import (
	"cmp"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// home is a place, near a misplaced field, that has a field of its name.
type home struct {
	path manifest.Path
	// cost grows with each level up or down, and more for a level that the document lacks.
	cost  int
	taken bool
}

const (
	levelCost       = 2
	absentLevelCost = 3
	// nearby is as far as a field is moved without asking.
	nearby   = 2 * levelCost
	farthest = 3 * levelCost
)

// findHomes lists the places where a member of the current map could belong, nearest first.
func (w *walker) findHomes(member *manifest.Node) []home {
	search := homeSearch{member: member}
	cost := 0
	for depth := w.depth; depth >= 0 && cost <= farthest; depth-- {
		at := w.trail[depth]
		if at.shape.form != structForm {
			continue
		}
		var cameFrom *manifest.Node
		if depth < w.depth {
			cameFrom = w.trail[depth+1].node
		}
		search.below(at.node, at.shape, w.pathAt(depth), cost, cameFrom)
		cost += levelCost
	}
	slices.SortStableFunc(search.homes, func(a, b home) int { return cmp.Compare(a.cost, b.cost) })
	return search.homes
}

type homeSearch struct {
	member *manifest.Node
	homes  []home
}

func (s *homeSearch) below(node *manifest.Node, of *shape, path manifest.Path, cost int, skip *manifest.Node) {
	l := of.layout()
	if f := l.fields[s.member.Key]; f != nil && f.shape.could(s.member) {
		s.homes = append(s.homes, home{path.Field(f.name), cost, node.Get(f.name) != nil})
	}
	for _, name := range l.names {
		child, inner := node.Get(name), l.fields[name].shape
		switch {
		case cost+levelCost > farthest || child != nil && child == skip:
		case inner.form == structForm && child.Is(manifest.Map):
			s.below(child, inner, path.Field(name), cost+levelCost, nil)
		case inner.form == structForm && (child == nil || child.Kind == manifest.Null) && cost+absentLevelCost <= farthest:
			s.below(nil, inner, path.Field(name), cost+absentLevelCost, nil)
		case inner.form == listForm && inner.element.form == structForm:
			// Two items are enough to show that there is no one home.
			for i, item := range child.Items()[:min(len(child.Items()), 2)] {
				s.below(item, inner.element, path.Field(name).Index(i), cost+levelCost, nil)
			}
		}
	}
}

func (w *walker) suggestMove(s *slip, member *manifest.Node, homes []home) {
	best := homes[0]
	tied := len(homes) > 1 && homes[1].cost == best.cost
	s.home = best.path
	s.Message += "; it belongs in " + shortName(best.path.Parent())
	switch {
	case tied:
		s.Message += " or " + shortName(homes[1].path.Parent())
		s.Helpf("move it to %s, or wherever it is meant to apply", best.path)
	case best.taken:
		s.Helpf("merge it into %s, which is already there", best.path)
	default:
		s.Helpf("move it to %s", best.path)
		if best.cost <= nearby && member.Kind != manifest.Null {
			s.WithFix(manifest.Move(s.Path, best.path))
		}
	}
}

// shortName is the end of a path: "template.spec", or "containers[0]".
func shortName(path manifest.Path) string {
	if path == manifest.Root {
		return "the top level"
	}
	ancestor := path.Parent().Parent()
	if _, step := path.Parent().Split(); step.IsIndex {
		ancestor = ancestor.Parent()
	}
	end, _ := path.Under(ancestor)
	return end.String()
}
