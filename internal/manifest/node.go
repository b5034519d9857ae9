// Package manifest turns bytes into objects that know their lines, and patches them.
package manifest

import "slices"

// Kind is the JSON type of a Node.
type Kind uint8

// The kinds of Node.
const (
	Null Kind = iota
	Bool
	Int
	Float
	String
	List
	Map
)

// String names the kind as a message would.
func (k Kind) String() string {
	return [...]string{"null", "a boolean", "an integer", "a number", "a string", "a list", "a map"}[k]
}

// Position is a place in a file. Both start at 1, and columns count characters. Zero means none.
type Position struct{ Line, Column int }

// Node is a value as kubectl would send it: aliases expanded, merges applied, scalars typed by YAML 1.1.
// Nodes are never changed once built. The methods that read accept a nil Node.
type Node struct {
	Kind Kind
	// Borrowed marks a value that came through an alias or a merge; its position is the anchor's.
	Borrowed bool
	// Block marks a "|" scalar, whose lines are the lines of the file below At.
	Block bool
	// Key and KeyAt are set on the members of a map.
	Key   string
	KeyAt Position
	At    Position
	// Text is a scalar as written, without quotes: "on" and "0x10", not "true" and "16".
	Text string
	// Children are the items of a list or the members of a map, in order.
	Children []*Node
}

// Is reports whether the node exists and is of that kind.
func (n *Node) Is(kind Kind) bool { return n != nil && n.Kind == kind }

// Get descends through map keys, and returns nil if one is absent.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		n = n.Child(Step{Key: key})
	}
	return n
}

// Find returns the node at path, or nil.
func (n *Node) Find(path Path) *Node {
	for step := range path.Steps() {
		n = n.Child(step)
	}
	return n
}

// Str is the value of a string node, and "" for any other.
func (n *Node) Str() string {
	if !n.Is(String) {
		return ""
	}
	return n.Text
}

// Members are the entries of a map, each with its Key; nil for any other node.
func (n *Node) Members() []*Node {
	if !n.Is(Map) {
		return nil
	}
	return n.Children
}

// Items are the entries of a list; nil for any other node.
func (n *Node) Items() []*Node {
	if !n.Is(List) {
		return nil
	}
	return n.Children
}

// Locate is where a finding about path should point: at a scalar's value, at the key of
// anything else, or at the nearest ancestor that exists. With atKey it points at a scalar's key too.
func (n *Node) Locate(path Path, atKey bool) Position {
	for step := range path.Steps() {
		next := n.Child(step)
		if next == nil || next.At.Line == 0 {
			atKey = true
			break
		}
		n = next
	}
	if n.KeyAt.Line > 0 && (atKey || n.Kind == Null || n.Kind >= List) {
		return n.KeyAt
	}
	return n.At
}

// Child descends by one step, and returns nil if there is nothing there.
func (n *Node) Child(step Step) *Node {
	if i := n.indexOf(step); i >= 0 {
		return n.Children[i]
	}
	return nil
}

func (n *Node) indexOf(step Step) int {
	if !step.IsIndex {
		return slices.IndexFunc(n.Members(), func(member *Node) bool { return member.Key == step.Key })
	}
	if step.Index < 0 || step.Index >= len(n.Items()) {
		return -1
	}
	return step.Index
}

// Equal reports whether two nodes hold the same value, whatever their positions and key order.
func (n *Node) Equal(other *Node) bool {
	if n == nil || other == nil {
		return n == other
	}
	switch n.Kind {
	case List:
		return other.Kind == List && slices.EqualFunc(n.Children, other.Children, (*Node).Equal)
	case Map:
		if other.Kind != Map || len(n.Children) != len(other.Children) {
			return false
		}
		for i, member := range n.Children {
			twin := other.Children[i]
			if twin.Key != member.Key {
				twin = other.Get(member.Key)
			}
			if !member.Equal(twin) {
				return false
			}
		}
		return true
	case String:
		return other.Kind == String && n.Text == other.Text
	default:
		return other.Kind < String && n.Literal() == other.Literal()
	}
}
