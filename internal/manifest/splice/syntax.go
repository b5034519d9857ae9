package splice

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// syntax is one document as it is written, and the edits made to it so far. Offsets refer to text.
type syntax struct {
	text     string
	root     *value
	comments []comment
	habits
	// undo takes back the edits of the patch under way.
	undo []func()
}

// habits are the author's choices, which new text follows.
type habits struct {
	newline string
	// step indents a nested map, and listStep the dashes of a list below a key.
	step, listStep string
	// json is set where keys and strings are always quoted, and tight where no space follows a colon.
	json, tight bool
}

type form uint8

const (
	scalarValue form = iota
	aliasValue
	listValue
	mapValue
)

// value is a scalar, an alias or a collection.
type value struct {
	form form
	flow bool
	// start and end leave out the anchor and the tag, which end at afterProperties. A block collection
	// runs from the lead of its first entry to the end of the last one's line.
	afterProperties, start, end int
	entries                     []*entry
	// inline marks a block collection whose first entry has no lead: it follows a dash, or opens the document.
	inline bool
	// bare marks the map in [key: value], which has no braces.
	bare bool
	// shared marks an anchor that an alias uses, and holdsShared a value that is or contains one.
	shared, holdsShared bool
	// fresh is set on a value that is not in the text.
	fresh  *manifest.Node
	edited bool
}

// entry is a member of a map or an item of a list. Its text runs, in order, through these offsets:
//
//	lead     the end of the entry before; blank lines and other comments follow
//	head     the line break before the comments that sit right above the entry
//	start    the key or the dash
//	keyEnd
//	opened   just past the colon or the dash
//	end      past the value, any comma, and any comment on the same line
type entry struct {
	key                                    string
	lead, head, start, keyEnd, opened, end int
	// comma is the offset of the comma after an entry of a flow collection, or 0.
	comma int
	// indent is the white space before the entry, counting the dashes of outer lists as spaces.
	// In a flow collection it is set only if ownLine is.
	indent  string
	ownLine bool
	// flow says what sort of collection the entry was written in.
	flow bool
	// written is the value in the text, or nil for a new entry; value is what it is now.
	written, value *value
	renamed        bool
	state          state
}

type state uint8

const (
	inPlace state = iota
	removed
	// arrived is a moved entry in its new place. In its old one it counts as removed.
	arrived
	added
)

func (e *entry) live() bool { return e.state != removed }

// placed reports whether the entry has a place in the text of its collection.
func (e *entry) placed() bool { return e.state < arrived }

func (v *value) isCollection() bool { return v.form >= listValue }

func (v *value) isEmpty() bool {
	for _, e := range v.entries {
		if e.live() {
			return false
		}
	}
	return true
}

// find returns the entry at a step, or nil. Of two equal keys the last counts.
func (v *value) find(step manifest.Step) *entry {
	var found *entry
	index := 0
	for _, e := range v.entries {
		if !e.live() {
			continue
		}
		if step.IsIndex && index == step.Index {
			return e
		}
		if index++; !step.IsIndex && e.key == step.Key {
			found = e
		}
	}
	return found
}

// reindent moves every line of text but the first from one indentation to another.
func reindent(text, from, to string) string {
	if from == to {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines[1:] {
		if rest, ok := strings.CutPrefix(line, from); ok && strings.TrimSuffix(line, "\r") != "" {
			lines[i+1] = to + rest
		} else if strings.TrimSpace(line) == "" {
			lines[i+1] = strings.TrimLeft(line, " ")
		}
	}
	return strings.Join(lines, "\n")
}
