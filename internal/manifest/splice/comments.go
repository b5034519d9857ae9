package splice

import (
	"sort"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// No comment is ever dropped: it stays, moves with its field, or is left where its field was.

type comment struct {
	manifest.Span
	// carrier is the text of the innermost moved entry that holds the comment, if any.
	carrier *manifest.Span
}

func (s *syntax) commentsIn(start, end int) []comment {
	from := func(offset int) int {
		return sort.Search(len(s.comments), func(i int) bool { return s.comments[i].Start >= offset })
	}
	return s.comments[from(start):from(end)]
}

// findCarriers notes which comments travel with a moved entry.
func (s *syntax) findCarriers(v *value) {
	for _, e := range v.entries {
		if e.state == arrived {
			text := &manifest.Span{Start: e.head, End: e.end}
			if e.flow {
				text = &manifest.Span{Start: e.start, End: e.written.end}
			}
			held := s.commentsIn(text.Start, text.End)
			for i := range held {
				if held[i].carrier == nil || held[i].carrier.Start < text.Start {
					held[i].carrier = text
				}
			}
		}
		if e.live() && e.value.edited {
			s.findCarriers(e.value)
		}
	}
}

// commentsLeft returns the comments that need a new place when the text between two offsets goes.
func (s *syntax) commentsLeft(start, end int) []string {
	var left []string
	for _, c := range s.commentsIn(start, end) {
		if c.carrier == nil || c.carrier.Start < start {
			left = append(left, s.text[c.Start:c.End])
		}
	}
	return left
}

func (s *syntax) commentLines(comments []string, indent string) string {
	var out strings.Builder
	for _, comment := range comments {
		out.WriteString(s.newline + indent + comment)
	}
	return out.String()
}
