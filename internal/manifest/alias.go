package manifest

import "go.yaml.in/yaml/v3"

// expansion is what an anchor's aliases stand for. They share its children, so they take little memory,
// but each counts in full against the limits: it is that large to whatever walks or encodes the tree.
type expansion struct {
	node *Node
	extent
}

type extent struct{ bytes, values, height int }

func measure(node *Node) extent {
	total := extent{bytes: len(node.Key) + len(node.Text) + len(`"":,`), values: 1}
	for _, child := range node.Children {
		part := measure(child)
		total = extent{total.bytes + part.bytes, total.values + part.values, max(total.height, part.height+1)}
	}
	return total
}

func (c *yamlConverter) expand(alias *yaml.Node, depth int) (*Node, error) {
	known, seen := c.expansions[alias.Alias]
	if seen && known.node == nil {
		return nil, overLimit(c.position(alias), tooDeep)
	}
	if !seen {
		if c.expansions == nil {
			c.expansions = make(map[*yaml.Node]expansion)
		}
		c.expansions[alias.Alias] = expansion{}
		count, budget := c.count, c.aliasBudget
		node, err := c.convert(alias.Alias, depth, true)
		if err != nil {
			return nil, err
		}
		known = expansion{node, measure(node)}
		c.expansions[alias.Alias], c.count, c.aliasBudget = known, count, budget
	}
	c.count, c.aliasBudget = c.count+known.values, c.aliasBudget-known.bytes
	switch {
	case c.aliasBudget < 0:
		return nil, overLimit(c.position(alias), tooAliased)
	case c.count > MaxValues:
		return nil, overLimit(c.position(alias), tooMany)
	case depth+known.height > MaxDepth:
		return nil, overLimit(c.position(alias), tooDeep)
	}
	return new(*known.node), nil
}
