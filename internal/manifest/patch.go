package manifest

import (
	"fmt"
	"slices"
)

// Verb is what an Edit does.
type Verb uint8

// The verbs of an Edit.
const (
	VerbSet Verb = iota
	VerbAppend
	VerbRemove
	VerbMove
)

// Edit is one narrow change to an object.
type Edit struct {
	Verb  Verb
	Path  Path
	From  Path
	Value *Node
}

// Patch is a fix: edits that belong together, applied in order.
type Patch []Edit

// Set writes a value, creating the maps above it that are missing or null.
func Set[T any](path Path, value T) Edit {
	return Edit{Verb: VerbSet, Path: path, Value: NodeOf(value)}
}

// Append adds an item to the list at path, creating the list if it is missing or null.
func Append[T any](path Path, item T) Edit {
	return Edit{Verb: VerbAppend, Path: path, Value: NodeOf(item)}
}

// Remove deletes a field or an item.
func Remove(path Path) Edit { return Edit{Verb: VerbRemove, Path: path} }

// Move renames a field, or carries it to another map.
func Move(from, to Path) Edit { return Edit{Verb: VerbMove, From: from, Path: to} }

// Operation is one step of a JSON Patch (RFC 6902): "add", "replace" or "remove".
// Its parent exists when its turn comes.
type Operation struct {
	Op    string
	Path  Path
	Value *Node
}

// Apply returns the patched tree, which shares what did not change, and the equivalent JSON Patch.
func (p Patch) Apply(root *Node) (*Node, []Operation, error) {
	var applied []Operation
	for _, edit := range p {
		if edit.Verb == VerbMove {
			value := root.Find(edit.From)
			removal, err := Remove(edit.From).operation(root)
			if err != nil {
				return nil, nil, err
			}
			root, applied = root.with(slices.Collect(removal.Path.Steps()), removal), append(applied, removal)
			edit = Edit{Verb: VerbSet, Path: edit.Path, Value: value}
		}
		operation, err := edit.operation(root)
		if err != nil {
			return nil, nil, err
		}
		root, applied = root.with(slices.Collect(operation.Path.Steps()), operation), append(applied, operation)
	}
	return root, applied, nil
}

func (e Edit) operation(root *Node) (Operation, error) {
	path, value := e.Path, e.Value
	existing := root.Find(path)
	switch {
	case path == Root:
		return Operation{}, fmt.Errorf("the whole object cannot be edited")
	case e.Verb == VerbRemove && existing == nil:
		return Operation{}, fmt.Errorf("%s does not exist", path)
	case e.Verb == VerbRemove:
		return Operation{Op: "remove", Path: path}, nil
	case e.Verb == VerbAppend && existing.Is(List):
		return Operation{Op: "add", Path: path.Index(len(existing.Children)), Value: value}, nil
	case e.Verb == VerbAppend && existing != nil && existing.Kind != Null:
		return Operation{}, fmt.Errorf("%s is not a list", path)
	case e.Verb == VerbAppend:
		value = &Node{Kind: List, Children: []*Node{value}}
	}
	for existing == nil {
		parentPath, step := path.Split()
		parent := root.Find(parentPath)
		switch {
		case !step.IsIndex && parent.Is(Map):
			return Operation{Op: "add", Path: path, Value: value}, nil
		case step.IsIndex || parentPath == Root || parent != nil && parent.Kind != Null:
			return Operation{}, fmt.Errorf("%s cannot hold %s", parentPath, e.Path)
		}
		path, existing, value = parentPath, parent, &Node{Kind: Map, Children: []*Node{value.named(step.Key, Position{})}}
	}
	return Operation{Op: "replace", Path: path, Value: value}, nil
}

func (n *Node) named(key string, at Position) *Node {
	member := *n
	member.Key, member.KeyAt = key, at
	return &member
}

// with copies the nodes along steps and performs the operation at their end.
func (n *Node) with(steps []Step, operation Operation) *Node {
	changed := *n
	changed.Children = slices.Clone(n.Children)
	switch i := n.indexOf(steps[0]); {
	case len(steps) > 1:
		changed.Children[i] = n.Children[i].with(steps[1:], operation)
	case operation.Op == "remove":
		changed.Children = slices.Delete(changed.Children, i, i+1)
	case i < 0:
		changed.Children = append(changed.Children, operation.Value.named(steps[0].Key, Position{}))
	default:
		old := n.Children[i]
		changed.Children[i] = operation.Value.named(old.Key, old.KeyAt)
		changed.Children[i].At = old.At
	}
	return &changed
}
