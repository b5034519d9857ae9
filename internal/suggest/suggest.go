// Package suggest finds the word that a slip of the fingers was meant to be.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Closest returns the one candidate that word is a likely misspelling of, or "".
func Closest(word string, candidates []string) string {
	word = strings.ToLower(word)
	allowed := min((len(word)+2)/3, 3)
	best, bestDistance, tied := "", allowed+1, false
	for _, candidate := range candidates {
		if gap := len(candidate) - len(word); gap > allowed || -gap > allowed {
			continue
		}
		switch distance := levenshtein.ComputeDistance(word, strings.ToLower(candidate)); {
		case distance < bestDistance:
			best, bestDistance, tied = candidate, distance, false
		case distance == bestDistance && candidate != best:
			tied = true
		}
	}
	if tied {
		return ""
	}
	return best
}

// Hint is `; did you mean "x"?`, to end a message with, or "" if no candidate is close.
func Hint(word string, candidates []string) string {
	if closest := Closest(word, candidates); closest != "" {
		return fmt.Sprintf("; did you mean %q?", closest)
	}
	return ""
}
