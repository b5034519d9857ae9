package splice

import (
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// cursor steps over the tokens of text that is known to parse, and notes the comments that it passes.
type cursor struct {
	text     string
	at       int
	comments []comment
	// lost is set once the text is not what was expected.
	lost bool
}

const space = " \t\r\n"

func isSpace(c byte) bool { return strings.IndexByte(space, c) >= 0 }

func (c *cursor) peek() byte {
	if c.at < len(c.text) {
		return c.text[c.at]
	}
	return 0
}

func (c *cursor) lineStart(offset int) int { return strings.LastIndexByte(c.text[:offset], '\n') + 1 }

func (c *cursor) lineEnd(offset int) int { return c.next(offset, "\r\n") }

// next is the offset of the first of some characters, or the end of the text.
func (c *cursor) next(offset int, characters string) int {
	if i := strings.IndexAny(c.text[offset:], characters); i >= 0 {
		return offset + i
	}
	return len(c.text)
}

func (c *cursor) skipAny(characters string) {
	c.at = len(c.text) - len(strings.TrimLeft(c.text[c.at:], characters))
}

// skipSpace passes white space and comments.
func (c *cursor) skipSpace() {
	for c.skipAny(space); c.peek() == '#'; c.skipAny(space) {
		c.skipTrailingComment()
	}
}

// skipTrailingComment moves only if a comment is next on this line.
func (c *cursor) skipTrailingComment() {
	start := c.at
	if c.skipAny(" \t"); c.peek() != '#' {
		c.at = start
		return
	}
	text := manifest.Span{Start: c.at, End: c.lineEnd(c.at)}
	c.comments, c.at = append(c.comments, comment{Span: text}), text.End
}

func (c *cursor) skipRestOfLine() {
	c.skipAny(" \t")
	c.skipTrailingComment()
}

// accept moves only if the next token is the given one.
func (c *cursor) accept(token byte) bool {
	before := *c
	if c.skipSpace(); c.peek() != token {
		*c = before
		return false
	}
	c.at++
	return true
}

func (c *cursor) expect(token byte) {
	if !c.accept(token) {
		c.lost = true
	}
}

func (c *cursor) skipDocumentStart() {
	before := *c
	for c.skipSpace(); c.peek() == '%'; c.skipSpace() {
		c.at = c.lineEnd(c.at)
	}
	if c.text[c.at:c.next(c.at, space)] == "---" {
		c.at += len("---")
	} else {
		*c = before
	}
}

// skipProperties passes a node's anchor and tag, in either order.
func (c *cursor) skipProperties(node *yaml.Node) {
	anchored := node.Anchor != "" && node.Kind != yaml.AliasNode
	if anchored && c.accept('&') {
		c.at, anchored = min(c.at+len(node.Anchor), len(c.text)), false
	}
	if (node.Style&yaml.TaggedStyle != 0 || node.Kind == yaml.ScalarNode && !isBlank(node)) && c.accept('!') {
		c.at = c.next(c.at, space)
	}
	if anchored && c.accept('&') {
		c.at = min(c.at+len(node.Anchor), len(c.text))
	}
}

// isBlank reports whether a node is a null that takes up no text.
func isBlank(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Value == "" && node.Style&^yaml.TaggedStyle == 0
}

func (c *cursor) skipScalar(node *yaml.Node) {
	switch {
	case node.Kind == yaml.AliasNode:
		c.skipWords("*" + node.Value)
	case node.Style&yaml.DoubleQuotedStyle != 0:
		c.expect('"')
		for c.at = c.next(c.at, `"\`); c.peek() == '\\'; {
			c.at = c.next(min(c.at+2, len(c.text)), `"\`)
		}
		c.expect('"')
	case node.Style&yaml.SingleQuotedStyle != 0:
		for again := true; again && !c.lost; again = c.peek() == '\'' {
			c.expect('\'')
			c.at = c.next(c.at, "'")
			c.expect('\'')
		}
	case node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		c.skipBlockScalar(node.Value)
	default:
		c.skipWords(node.Value)
	}
}

// skipWords passes a scalar without escapes, whose text differs from its value only in white space.
func (c *cursor) skipWords(content string) {
	for _, want := range content {
		if want < utf8.RuneSelf && isSpace(byte(want)) {
			continue
		}
		for isSpace(c.peek()) {
			c.at++
		}
		// A byte that is not UTF-8 decodes to what the parser was given in its place.
		got, size := utf8.DecodeRuneInString(c.text[c.at:])
		if size == 0 || got != want {
			c.lost = true
			return
		}
		c.at += size
	}
}

func (c *cursor) skipBlockScalar(content string) {
	header := c.text[c.at:c.next(c.at, space+"#")]
	c.at += len(header)
	c.skipRestOfLine()
	c.skipWords(content)
	c.at = c.lineEnd(c.at)
	// Blank lines at the end may be content too: those kept by "|+", and those that hold extra spaces.
	blank := content[len(strings.TrimRight(content, space)):]
	lines := strings.Count(blank, "\n")
	if strings.HasSuffix(blank, "\n") && len(blank) < len(content) {
		lines--
	}
	for range lines {
		c.at = c.lineEnd(min(c.next(c.at, "\n")+1, len(c.text)))
	}
}
