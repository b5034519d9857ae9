package splice

import (
	"errors"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

var (
	errAlias     = errors.New("the field comes from an alias (*)")
	errMerge     = errors.New("the field comes from a merge (<<)")
	errAnchor    = errors.New("the field is part of an anchor (&) that is used elsewhere")
	errDuplicate = errors.New("the field is written twice")
)

// patch makes all of a patch's edits or none, to the object that lies within the document and now equals tree.
func (s *syntax) patch(within manifest.Path, tree *manifest.Node, patch manifest.Patch) (*manifest.Node, error) {
	s.undo = s.undo[:0]
	for _, edit := range patch {
		patched, operations, err := manifest.Patch{edit}.Apply(tree)
		if err == nil && (edit.Verb != manifest.VerbSet || !tree.Find(edit.Path).Equal(edit.Value)) {
			err = s.edit(within, edit, operations)
		}
		if err != nil {
			for _, undo := range slices.Backward(s.undo) {
				undo()
			}
			return nil, err
		}
		tree = patched
	}
	return tree, nil
}

// remember lets undo restore what target is now.
func remember[T any](s *syntax, target *T) {
	before := *target
	s.undo = append(s.undo, func() { *target = before })
}

func (s *syntax) edit(within manifest.Path, edit manifest.Edit, operations []manifest.Operation) error {
	operation := operations[0]
	parent, target, err := s.locate(within, operation)
	if err != nil {
		return err
	}
	if edit.Verb == manifest.VerbMove {
		return s.move(within, parent, target, edit, operations[1])
	}
	return s.perform(parent, target, operation)
}

// locate returns the collection that an operation changes, and the entry if it exists.
func (s *syntax) locate(within manifest.Path, operation manifest.Operation) (parent *value, target *entry, err error) {
	parent = s.root
	steps := slices.Collect(within.Steps())
	toObject := len(steps)
	steps = slices.AppendSeq(steps, operation.Path.Steps())
	for i, step := range steps {
		switch {
		case parent.form == aliasValue:
			return nil, nil, errAlias
		case parent.shared:
			return nil, nil, errAnchor
		case parent.bare:
			return nil, nil, errRareSyntax
		case i < toObject && step.IsIndex && step.Index < len(parent.entries):
			// No edit adds or removes the items of a List, so there is no need to count them.
			target = parent.entries[step.Index]
		default:
			target = parent.find(step)
		}
		if !parent.edited {
			remember(s, parent)
			parent.edited = true
		}
		last := i == len(steps)-1
		if target == nil && (!last || operation.Op != "add") {
			return nil, nil, errMerge
		}
		if !last {
			parent = target.value
		}
	}
	return parent, target, nil
}

func (s *syntax) perform(parent *value, target *entry, operation manifest.Operation) error {
	_, step := operation.Path.Split()
	switch {
	case operation.Op == "add":
		s.add(parent, &entry{key: step.Key, value: freshValue(operation.Value, parent.flow), state: added})
	case target.value.holdsShared:
		return errAnchor
	case operation.Op == "remove":
		return s.takeOut(parent, target)
	case target.value.form == aliasValue:
		return errAlias
	default:
		remember(s, target)
		target.value = freshValue(operation.Value, parent.flow)
	}
	return nil
}

func (s *syntax) add(parent *value, e *entry) {
	remember(s, parent)
	parent.entries = append(parent.entries, e)
}

func (s *syntax) takeOut(parent *value, target *entry) error {
	if target.placed() {
		remember(s, target)
		target.state = removed
	} else {
		remember(s, parent)
		parent.entries = slices.DeleteFunc(slices.Clone(parent.entries), func(e *entry) bool { return e == target })
	}
	if parent.form == mapValue && parent.find(manifest.Step{Key: target.key}) != nil {
		return errDuplicate
	}
	return nil
}

// move renames a field where it stands, or carries its text to the place that arrival makes for it.
func (s *syntax) move(within manifest.Path, from *value, field *entry, edit manifest.Edit, arrival manifest.Operation) error {
	moved := *field
	destination, step := edit.Path.Split()
	moved.key, moved.renamed = step.Key, field.renamed || step.Key != field.key
	if err := s.takeOut(from, field); err != nil {
		return err
	}
	if field.placed() && from.form == mapValue && destination == edit.From.Parent() && arrival.Op == "add" {
		*field = moved
		return nil
	}
	parent, target, err := s.locate(within, arrival)
	if err == nil {
		err = s.perform(parent, target, arrival)
	}
	if err == nil {
		parent, target, err = s.locate(within, manifest.Operation{Path: edit.Path})
	}
	if err != nil {
		return err
	}
	if moved.written == nil || from.form != mapValue || step.IsIndex || parent.flow && !moved.flow {
		// The text does not fit the new place, so the value is written anew and its comments stay behind.
		return nil
	}
	moved.state = arrived
	err = s.takeOut(parent, target)
	s.add(parent, &moved)
	return err
}

func freshValue(node *manifest.Node, flow bool) *value {
	v := &value{fresh: node, flow: flow}
	switch node.Kind {
	case manifest.List:
		v.form = listValue
	case manifest.Map:
		v.form = mapValue
	}
	for _, child := range node.Children {
		v.entries = append(v.entries, &entry{key: child.Key, value: freshValue(child, flow), state: added})
	}
	return v
}
