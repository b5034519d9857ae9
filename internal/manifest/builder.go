package manifest

import "slices"

// Duplicate is a map key written twice. The tree holds the second value, as kubectl sends it.
type Duplicate struct {
	Dropped, Kept *Node
}

type document struct {
	root       *Node
	duplicates []Duplicate
	span       Span
}

// builder allocates the nodes of one document, within the limits.
type builder struct {
	spare      []Node
	pending    []*Node
	count      int
	duplicates []Duplicate
}

func (b *builder) newNode(at Position, depth int) (*Node, error) {
	switch b.count++; {
	case depth > MaxDepth:
		return nil, overLimit(at, tooDeep)
	case b.count > MaxValues:
		return nil, overLimit(at, tooMany)
	}
	if len(b.spare) == 0 {
		b.spare = make([]Node, min(max(b.count/2, 8), 64))
	}
	node := &b.spare[0]
	b.spare = b.spare[1:]
	node.At = at
	return node, nil
}

// collector gathers the children of one list or map on the builder's stack.
type collector struct {
	builder *builder
	start   int
	// byKey keeps large maps from costing quadratic time.
	byKey map[string]int
}

const largeMap = 32

func (b *builder) collect() collector { return collector{builder: b, start: len(b.pending)} }

func (c *collector) addItem(item *Node) { c.builder.pending = append(c.builder.pending, item) }

func (c *collector) addMember(member *Node) {
	if dropped := c.replace(member); dropped != nil && !dropped.Borrowed && !member.Borrowed {
		c.builder.duplicates = append(c.builder.duplicates, Duplicate{Dropped: dropped, Kept: member})
	}
}

func (c *collector) replace(member *Node) (dropped *Node) {
	members := c.builder.pending[c.start:]
	if c.byKey == nil && len(members) == largeMap {
		c.byKey = make(map[string]int)
		for i, earlier := range members {
			c.byKey[earlier.Key] = i
		}
	}
	i, seen := c.byKey[member.Key]
	if c.byKey == nil {
		i = slices.IndexFunc(members, func(earlier *Node) bool { return earlier.Key == member.Key })
		seen = i >= 0
	}
	if seen {
		dropped, members[i] = members[i], member
		return dropped
	}
	if c.byKey != nil {
		c.byKey[member.Key] = len(members)
	}
	c.addItem(member)
	return nil
}

func (c *collector) done() []*Node {
	children := slices.Clone(c.builder.pending[c.start:])
	c.builder.pending = c.builder.pending[:c.start]
	return children
}
