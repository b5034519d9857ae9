package splice

import (
	"errors"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

var errRareSyntax = errors.New(`the document uses rare YAML syntax, such as a key that starts with "?"`)

// parser finds where each node of a parsed document starts and ends, which the YAML library does not say.
type parser struct {
	cursor
	habits
	aliased              map[*yaml.Node]bool
	knowsStep, knowsList bool
}

// jsonOnly hides what JSON allows and YAML does not. Only the length of a quoted string matters here.
var jsonOnly = strings.NewReplacer(`\\`, `\\`, `\ud`, `\u0`, `\uD`, `\u0`, `\/`, `//`, "\t", " ")

func parse(text string) (*syntax, error) {
	var parsed yaml.Node
	err := yaml.Unmarshal(manifest.Parsable([]byte(text)), &parsed)
	if err != nil {
		err = yaml.Unmarshal(manifest.Parsable([]byte(jsonOnly.Replace(text))), &parsed)
	}
	if err != nil || len(parsed.Content) == 0 {
		return nil, errRareSyntax
	}
	p := parser{cursor: cursor{text: text}, habits: habits{newline: "\n", step: "  "}, aliased: make(map[*yaml.Node]bool)}
	if first, _, _ := strings.Cut(text, "\n"); strings.HasSuffix(first, "\r") {
		p.newline = "\r\n"
	}
	p.findAliases(&parsed)
	p.skipDocumentStart()
	root := p.value(parsed.Content[0], nil)
	if p.lost {
		return nil, errRareSyntax
	}
	p.json = jsontext.Value(text[root.start:root.end]).IsValid(manifest.Lenient)
	p.tight = p.json && strings.Contains(text, `":`) && !strings.Contains(text, `": `)
	return &syntax{text: text, root: root, comments: p.comments, habits: p.habits}, nil
}

func (p *parser) findAliases(node *yaml.Node) {
	if node.Kind == yaml.AliasNode {
		p.aliased[node.Alias] = true
	}
	for _, child := range node.Content {
		p.findAliases(child)
	}
}

// value reads a node from the cursor on. Its owner is nil for the root and for a key.
func (p *parser) value(node *yaml.Node, owner *entry) *value {
	p.skipProperties(node)
	v := &value{afterProperties: p.at, start: p.at, flow: node.Style&yaml.FlowStyle != 0, shared: p.aliased[node]}
	switch node.Kind {
	case yaml.MappingNode:
		v.form = mapValue
	case yaml.SequenceNode:
		v.form = listValue
	case yaml.AliasNode:
		v.form = aliasValue
	}
	switch {
	case v.isCollection() && v.flow:
		p.flowCollection(node, v, owner)
	case v.isCollection():
		p.blockCollection(node, v, owner)
	case !isBlank(node):
		p.skipSpace()
		v.start = p.at
		p.skipScalar(node)
	}
	v.end, v.holdsShared = p.at, v.shared
	for _, e := range v.entries {
		v.holdsShared = v.holdsShared || e.value.holdsShared
	}
	return v
}

func (p *parser) blockCollection(node *yaml.Node, v *value, owner *entry) {
	for rest := node.Content; len(rest) > 0 && !p.lost; {
		e := p.beginEntry()
		if !e.ownLine {
			e.indent = strings.Repeat(" ", e.start-p.lineStart(e.start))
		}
		if len(v.entries) == 0 {
			if v.inline = owner == nil || !e.ownLine; v.inline {
				e.lead = e.start
			} else {
				e.lead = p.lineEnd(e.lead)
				p.learnIndent(owner, e, v.form)
			}
			v.start = e.lead
		}
		e.head = p.headOf(e)
		if v.form == mapValue {
			p.key(rest[0], e)
			rest = rest[1:]
			p.expect(':')
		} else {
			p.expect('-')
		}
		e.opened = p.at
		e.written = p.value(rest[0], e)
		p.skipRestOfLine()
		e.value, e.end = e.written, p.at
		v.entries, rest = append(v.entries, e), rest[1:]
	}
}

func (p *parser) flowCollection(node *yaml.Node, v *value, owner *entry) {
	p.skipSpace()
	v.start = p.at
	if v.bare = v.form == mapValue && p.peek() != '{'; !v.bare {
		p.expect(brackets(v.form)[0])
	}
	for rest := node.Content; len(rest) > 0 && !p.lost; {
		e := p.beginEntry()
		e.flow = true
		if e.ownLine && owner != nil && owner.flow && owner.ownLine {
			p.learnIndent(owner, e, mapValue)
		}
		if v.form == mapValue {
			p.key(rest[0], e)
			rest = rest[1:]
			p.accept(':')
		}
		e.opened = p.at
		e.written = p.value(rest[0], e)
		if !v.bare {
			if p.accept(',') {
				e.comma = p.at - 1
			}
			p.skipTrailingComment()
		}
		e.value, e.end = e.written, p.at
		v.entries, rest = append(v.entries, e), rest[1:]
	}
	if !v.bare {
		p.expect(brackets(v.form)[1])
	}
}

func brackets(f form) string {
	if f == mapValue {
		return "{}"
	}
	return "[]"
}

func (p *parser) beginEntry() *entry {
	e := &entry{lead: p.at}
	p.skipSpace()
	e.start, e.keyEnd = p.at, p.at
	before := strings.TrimRight(p.text[:e.start], " \t")
	if e.ownLine = before == "" || strings.HasSuffix(before, "\n"); e.ownLine {
		e.indent = p.text[len(before):e.start]
	}
	return e
}

func (p *parser) key(node *yaml.Node, e *entry) {
	p.value(node, nil)
	e.key, e.keyEnd = node.Value, p.at
	if node.Kind == yaml.ScalarNode && node.Style == 0 {
		e.key = (&manifest.Node{Kind: manifest.PlainKind(node.Value), Text: node.Value}).Literal()
	}
}

// headOf goes up from an entry over the comments that line up with it.
func (p *parser) headOf(e *entry) int {
	head := p.lineStart(e.start)
	for head > e.lead {
		above := p.lineStart(head - 1)
		if above <= e.lead || !strings.HasPrefix(p.text[above:], e.indent+"#") {
			break
		}
		head = above
	}
	return max(e.lead, len(strings.TrimSuffix(strings.TrimSuffix(p.text[:head], "\n"), "\r")))
}

// learnIndent takes the document's habits from its first nested map and its first nested list.
func (p *parser) learnIndent(owner, first *entry, f form) {
	step, nested := strings.CutPrefix(first.indent, owner.indent)
	switch {
	case !nested || owner.keyEnd == owner.start:
	case f == mapValue && !p.knowsStep && step != "":
		p.step, p.knowsStep = step, true
	case f == listValue && !p.knowsList:
		p.listStep, p.knowsList = step, true
	}
}
