package lint

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

const (
	ignorePrefix = "hpcpolicy:"
	ignoreMarker = ignorePrefix + "ignore"
)

// ignoreComment also takes the spaces, colons and equals signs that other linters have taught.
var ignoreComment = lazyRegexp(`(?:^|\s)(#)\s*` + ignorePrefix + `\s*ignore(?:[\s=:]+|$)([^\s,:]*(?:,\s*[^\s,:]+)*)[\s:]*(.*)`)

// ignore is one rule named in an hpcpolicy:ignore comment, and the lines that it covers.
type ignore struct {
	rule        string
	hasReason   bool
	at          manifest.Position
	first, last int
	used        atomic.Bool
}

// ignores holds a file's comments by the rule that they name.
type ignores map[string][]*ignore

func parseIgnores(s *source) ignores {
	if !bytes.Contains(s.text, []byte(ignorePrefix)) {
		return nil
	}
	found := make(ignores)
	for number := 1; number <= len(s.lines()); number++ {
		line := string(s.line(number))
		if !strings.Contains(line, ignorePrefix) {
			continue
		}
		match := ignoreComment().FindStringSubmatchIndex(line)
		if match == nil {
			continue
		}
		first, last := s.scopeOf(number)
		at := manifest.Position{Line: number, Column: len([]rune(line[:match[2]])) + 1}
		for id := range strings.SplitSeq(line[match[4]:match[5]], ",") {
			id = strings.TrimSpace(id)
			found[id] = append(found[id], &ignore{rule: id, hasReason: match[7] > match[6], at: at, first: first, last: last})
		}
	}
	return found
}

// scopeOf is the field on or below a comment's line, with all that is nested in it.
// A comment above a document's first field covers the document.
func (s *source) scopeOf(comment int) (first, last int) {
	first = s.nextContent(comment, 1)
	head := s.line(first)
	indent, isItem := indentOf(head), startsItem(head)
	if previous := s.nextContent(first-1, -1); first > comment && (previous < 1 || isSeparator(s.line(previous)) || isSeparator(head)) {
		indent = -1
	}
	for next := s.nextContent(first+1, 1); next <= len(s.lines()); next = s.nextContent(next+1, 1) {
		line := s.line(next)
		// A list may sit at the same indent as its key.
		if nested := indentOf(line) > indent || indentOf(line) == indent && !isItem && startsItem(line); !nested || isSeparator(line) {
			return first, next - 1
		}
	}
	return first, math.MaxInt
}

// nextContent is the nearest line, from number on in a direction, that is not blank or a comment.
func (s *source) nextContent(number, direction int) int {
	for ; number >= 1 && number <= len(s.lines()); number += direction {
		if content := bytes.TrimSpace(s.line(number)); len(content) > 0 && content[0] != '#' {
			break
		}
	}
	return number
}

func indentOf(line []byte) int     { return len(line) - len(bytes.TrimLeft(line, " ")) }
func isSeparator(line []byte) bool { return bytes.HasPrefix(line, []byte("---")) }

func startsItem(line []byte) bool {
	content := bytes.TrimSpace(line)
	return bytes.HasPrefix(content, []byte("- ")) || string(content) == "-"
}

// hide reports whether a comment covers the finding, and marks that comment as used.
func (all ignores) hide(f *report.Finding) bool {
	hidden := false
	for _, i := range all[f.Rule] {
		if i.first <= f.Line && f.Line <= i.last {
			i.used.Store(true)
			hidden = true
		}
	}
	return hidden
}

// complaint says what is wrong with a comment once every finding is known, or "".
func (l *Linter) complaint(i *ignore) (message, help string) {
	known := slices.ContainsFunc(l.Engine.Rules(), func(r *rule.Rule) bool { return r.ID == i.rule })
	switch used := i.used.Load(); {
	case used && !i.hasReason:
		return fmt.Sprintf("no reason is given for ignoring %s", i.rule), "write the reason after the rule's id"
	case used || known && l.Engine.Grade(i.rule, rule.Error) == rule.Off:
		return "", ""
	case i.rule == "":
		return "this comment names no rule", "write # " + ignoreMarker + " RULE reason"
	case !known && slices.ContainsFunc(l.Engine.Rules(), func(r *rule.Rule) bool { return r.Family == i.rule }):
		return fmt.Sprintf("%s is a family, and a comment takes rules", i.rule), "write the id in the finding's brackets"
	case !known:
		var ids []string
		for _, r := range l.Engine.Rules() {
			ids = append(ids, r.ID)
		}
		return fmt.Sprintf("no rule %q reports here%s", i.rule, suggest.Hint(i.rule, ids)), "`hpcpolicy rules` lists the ids"
	default:
		return fmt.Sprintf("%s reports nothing here", i.rule), "remove the comment, or move it to the line of the finding"
	}
}
