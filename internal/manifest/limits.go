package manifest

import (
	"fmt"
	"strings"
)

// Limits on one document, which may be a List of thousands of jobs. The API server itself refuses
// an object of more than 3 MiB.
const (
	MaxDocumentBytes = 32 << 20
	MaxDepth         = 200
	// MaxValues counts values after aliases are expanded.
	MaxValues = 1_000_000
	// MaxAliasGrowth is how many times its own size a document's aliases may add. kubectl's limit is about the same.
	MaxAliasGrowth = 100
)

var (
	tooLarge   = fmt.Sprintf("the document is larger than %d MiB", MaxDocumentBytes>>20)
	tooDeep    = fmt.Sprintf("values are nested more than %d deep, or an alias refers to itself", MaxDepth)
	tooMany    = fmt.Sprintf("the document holds more than %d values", MaxValues)
	tooAliased = fmt.Sprintf("aliases expand the document more than %d times over, or past %d MiB", MaxAliasGrowth, MaxDocumentBytes>>20)
)

func overLimit(at Position, message string) *Problem {
	return &Problem{At: at, Cause: OverLimit, Message: message}
}

// checkSize runs before the YAML parser, which builds all of a document before anything can be counted.
func (p part) checkSize() *Problem {
	switch start := (Position{p.firstLine, 1}); {
	case len(p.text) > MaxDocumentBytes:
		return overLimit(start, tooLarge)
	case len(p.text) > MaxValues && countSeparators(p.text) > MaxValues:
		return overLimit(start, tooMany)
	}
	return nil
}

// countSeparators is at least the number of values, since one comes before each.
func countSeparators(text []byte) int {
	count := 0
	for i, c := range text {
		switch c {
		case ',', '[', '{':
			count++
		case ':', '-', '?':
			if i+1 == len(text) || strings.IndexByte(" \t\r\n\xc2\xe2", text[i+1]) >= 0 {
				count++
			}
		}
	}
	return count
}
