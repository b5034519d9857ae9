package manifest

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Lenient reads JSON as the API server does: names match exactly, and the last duplicate wins.
var Lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// JSON encodes the node.
func (n *Node) JSON() []byte { return n.appendJSON(nil) }

// MarshalJSON lets a Node stand in any value that is encoded.
func (n *Node) MarshalJSON() ([]byte, error) { return n.JSON(), nil }

func (n *Node) appendJSON(out []byte) []byte {
	switch {
	case n == nil:
		return append(out, "null"...)
	case n.Kind == String:
		return appendQuoted(out, n.Text)
	case n.Kind < String:
		return append(out, n.Literal()...)
	}
	brackets := "[]"
	if n.Kind == Map {
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for i, child := range n.Children {
		if i > 0 {
			out = append(out, ',')
		}
		if n.Kind == Map {
			out = append(appendQuoted(out, child.Key), ':')
		}
		out = child.appendJSON(out)
	}
	return append(out, brackets[1])
}

func appendQuoted(out []byte, text string) []byte {
	out, _ = jsontext.AppendQuote(out, text) // Invalid UTF-8 is replaced, as kubectl replaces it.
	return out
}

// ParseJSON builds the tree of one JSON value, without positions.
func ParseJSON(data []byte) (*Node, error) {
	reader := jsonReader{decoder: jsontext.NewDecoder(bytes.NewBuffer(data), Lenient)}
	return reader.value(0)
}

// NodeOf is the tree of a Go value, encoded as Kubernetes encodes it. It panics on a value that JSON
// cannot hold, which is a programming error.
func NodeOf[T any](value T) *Node {
	data, err := json.Marshal(value, json.Deterministic(true))
	if err != nil {
		panic(err)
	}
	node, err := ParseJSON(data)
	if err != nil {
		panic(err)
	}
	return node
}

// loadJSON reads a stream of JSON values with their positions.
func loadJSON(text []byte) ([]document, error) {
	reader := jsonReader{decoder: jsontext.NewDecoder(bytes.NewBuffer(text), Lenient), text: text, at: Position{1, 1}}
	var documents []document
	for {
		reader.builder = builder{}
		start := int(reader.decoder.InputOffset())
		root, err := reader.value(0)
		if errors.Is(err, io.EOF) {
			return documents, nil
		}
		if err != nil {
			return nil, err
		}
		documents = append(documents, document{root, reader.duplicates, Span{start, int(reader.decoder.InputOffset())}})
	}
}

type jsonReader struct {
	builder
	decoder *jsontext.Decoder
	// text is nil if positions are not wanted; at is the position of text[offset].
	text   []byte
	offset int
	at     Position
}

func (r *jsonReader) value(depth int) (*Node, error) {
	node, err := r.newNode(r.nextPosition(), depth)
	if err != nil {
		return nil, err
	}
	token, err := r.decoder.ReadToken()
	if err != nil {
		return nil, err
	}
	switch token.Kind() {
	case '"':
		node.Kind, node.Text = String, token.String()
		return node, nil
	case '[':
		node.Kind = List
	case '{':
		node.Kind = Map
	default:
		node.Text = token.String()
		node.Kind = min(PlainKind(node.Text), Float)
		return node, nil
	}
	children := r.collect()
	for next := r.decoder.PeekKind(); next != ']' && next != '}'; next = r.decoder.PeekKind() {
		if err := r.child(node.Kind, &children, depth+1); err != nil {
			return nil, err
		}
	}
	node.Children = children.done()
	_, err = r.decoder.ReadToken()
	return node, err
}

func (r *jsonReader) child(parent Kind, siblings *collector, depth int) error {
	if parent == List {
		item, err := r.value(depth)
		siblings.addItem(item)
		return err
	}
	keyAt := r.nextPosition()
	token, err := r.decoder.ReadToken()
	if err != nil {
		return err
	}
	key := token.String()
	member, err := r.value(depth)
	if err != nil {
		return err
	}
	member.Key, member.KeyAt = key, keyAt
	siblings.addMember(member)
	return nil
}

func (r *jsonReader) nextPosition() Position {
	if r.text == nil {
		return Position{}
	}
	start := int(r.decoder.InputOffset())
	for start < len(r.text) && strings.IndexByte(" \t\r\n,:", r.text[start]) >= 0 {
		start++
	}
	r.at = r.at.after(r.text[r.offset:start])
	r.offset = start
	return r.at
}

// after is the position reached by reading text from p.
func (p Position) after(text []byte) Position {
	if last := bytes.LastIndexByte(text, '\n'); last >= 0 {
		p = Position{p.Line + bytes.Count(text, []byte("\n")), 1}
		text = text[last+1:]
	}
	p.Column += utf8.RuneCount(text)
	return p
}
