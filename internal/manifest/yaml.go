package manifest

import (
	"bytes"
	"encoding/base64"
	"errors"
	"io"
	"strconv"

	"go.yaml.in/yaml/v3"
)

// loadYAML reads one document. An empty one has no root.
func loadYAML(p part) (document, error) {
	var parsed yaml.Node
	written := p
	p.text = Parsable(p.text)
	decoder := yaml.NewDecoder(bytes.NewReader(p.text))
	if err := decoder.Decode(&parsed); err != nil && !errors.Is(err, io.EOF) {
		return document{}, p.syntaxProblem(err)
	}
	if len(parsed.Content) == 0 {
		return document{}, nil
	}
	converter := yamlConverter{lineOffset: p.firstLine - 1, aliasBudget: min(MaxAliasGrowth*len(p.text), MaxDocumentBytes)}
	converter.forHeat = declaresHeatVersion(parsed.Content[0])
	if problem := written.checkBytes(converter.forHeat); problem != nil {
		return document{}, problem
	}
	root, err := converter.convert(parsed.Content[0], 0, false)
	// The parser ends a document at a line that is further left than its first, and kubectl drops the
	// rest unread. That is harmless only if what it has read is an object.
	if err == nil && (root.Get("apiVersion") == nil || root.Get("kind") == nil) {
		if rest := decoder.Decode(new(yaml.Node)); rest != nil && !errors.Is(rest, io.EOF) {
			return document{}, &Problem{At: root.At, Message: "what follows is not part of the document that starts here; check this line's indent and its \": \""}
		}
	}
	return document{root, converter.duplicates, written.span()}, err
}

type yamlConverter struct {
	builder
	lineOffset int
	forHeat    bool
	// aliasBudget is the number of bytes that aliases may still add to the document.
	aliasBudget int
	expansions  map[*yaml.Node]expansion
}

func (c *yamlConverter) position(source *yaml.Node) Position {
	return Position{source.Line + c.lineOffset, source.Column}
}

func (c *yamlConverter) problem(source *yaml.Node, message string) error {
	return &Problem{At: c.position(source), Cause: NotJSON, Message: message}
}

func (c *yamlConverter) convert(source *yaml.Node, depth int, borrowed bool) (*Node, error) {
	if source.Kind == yaml.AliasNode {
		return c.expand(source, depth)
	}
	if c.forHeat && hasLocalTag(source) {
		return nil, c.problem(source, "Heat does not know the tag "+source.Tag)
	}
	node, err := c.newNode(c.position(source), depth)
	if err != nil {
		return nil, err
	}
	node.Borrowed = borrowed
	children := c.collect()
	switch source.Kind {
	case yaml.MappingNode:
		node.Kind = Map
		if err := c.members(source, &children, depth+1, borrowed); err != nil {
			return nil, err
		}
	case yaml.SequenceNode:
		node.Kind = List
		for _, item := range source.Content {
			child, err := c.convert(item, depth+1, borrowed)
			if err != nil {
				return nil, err
			}
			children.addItem(child)
		}
	default:
		return node, c.scalar(source, node)
	}
	node.Children = children.done()
	return node, nil
}

func (c *yamlConverter) members(source *yaml.Node, into *collector, depth int, borrowed bool) error {
	content := source.Content
	if c.forHeat {
		content = mergesFirst(content)
	}
	for i := 0; i+1 < len(content); i += 2 {
		key, value := content[i], content[i+1]
		if isMergeKey(key) {
			if err := c.merge(value, into, depth); err != nil {
				return err
			}
			continue
		}
		name, err := c.key(key)
		if err != nil {
			return err
		}
		if key.Kind == yaml.AliasNode {
			if c.aliasBudget -= len(name); c.aliasBudget < 0 {
				return overLimit(c.position(key), tooAliased)
			}
		}
		member, err := c.convert(value, depth, borrowed)
		if err != nil {
			return err
		}
		member.Key, member.KeyAt = name, c.position(key)
		into.addMember(member)
	}
	return nil
}

// merge follows kubectl, not the YAML specification: "<<" overrides the keys written above it.
func (c *yamlConverter) merge(source *yaml.Node, into *collector, depth int) error {
	sources := []*yaml.Node{source}
	if source.Kind == yaml.SequenceNode {
		sources = source.Content
	}
	for i := len(sources) - 1; i >= 0; i-- {
		merged, err := c.convert(sources[i], depth, true)
		if err != nil {
			return err
		}
		if merged.Kind != Map {
			return c.problem(sources[i], `"<<" needs a map, or a list of maps`)
		}
		for _, member := range merged.Children {
			into.addMember(member)
		}
	}
	return nil
}

func (c *yamlConverter) key(source *yaml.Node) (string, error) {
	if source.Kind == yaml.AliasNode {
		source = source.Alias
	}
	if source.Kind != yaml.ScalarNode {
		return "", c.problem(source, "a list or a map stands where a key should be")
	}
	var key Node
	if err := c.scalar(source, &key); err != nil {
		return "", err
	}
	switch key.Kind {
	case Null:
		if c.forHeat {
			return key.Literal(), nil
		}
		return "", c.problem(source, "a key is empty or null; quote it if it is a name")
	case Float:
		value, _ := strconv.ParseFloat(key.Literal(), 64)
		return strconv.FormatFloat(value, 'g', -1, 32), nil
	default:
		return key.Literal(), nil
	}
}

func (c *yamlConverter) scalar(source *yaml.Node, node *Node) error {
	node.Kind, node.Text, node.Block = String, source.Value, source.Style == yaml.LiteralStyle
	if source.Style != 0 {
		switch tagged := source.Style&yaml.TaggedStyle != 0; {
		case tagged && source.Tag == "!!binary":
			decoded, err := base64.StdEncoding.DecodeString(source.Value)
			if err != nil {
				return c.problem(source, "a !!binary value is not base64")
			}
			node.Text = string(decoded)
			return nil
		case !tagged || source.Tag != "!!int" && source.Tag != "!!float" && source.Tag != "!!bool" && source.Tag != "!!null":
			return nil
		}
	}
	if c.forHeat {
		node.Kind, node.Text = resolveForHeat(source.Value)
		return nil
	}
	var literal string
	if node.Kind, literal = resolve(source.Value); node.Kind == Float && literal == "" {
		return c.problem(source, source.Value+" is not a number that JSON can hold; quote it if it is text")
	}
	return nil
}
