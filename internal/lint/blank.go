package lint

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// A blank is what sed, or the reader, is meant to fill in. Plain text may look the same, so it
// counts only where it is the cause of an error.
const (
	blankPattern = `__\w+__|<[^<>\n]+>|@\w+@|%\w+%|%\(\w+\)[sd]|\$\([\w.-]+\)|\$[A-Za-z_]\w*|#?\{\$?[\w.]+\}#?|\[\[.+?\]\]|\(\([\w. -]+\)\)`
	// capitalsPattern is a blank with no brackets, such as NUM_NODES.
	capitalsPattern = `[A-Z][A-Z0-9]*(_[A-Z0-9]+)+`
)

var (
	blank    = lazyRegexp(blankPattern)
	capitals = lazyRegexp(capitalsPattern)
	// assignment is a variable written as for Docker or a shell, whose name is no blank.
	assignment = lazyRegexp(`^\w+[=:]`)
	// fillMeIn is a word that says what it is, or the blank of sed or printf.
	fillMeIn = lazyRegexp(`(?i:placeholder|(replace|change)[-_]?me|^your[-_]|^(x+|todo|tbd)$)|_[A-Z]+_$|%[sd]\b`)
	// wordForNumber is a blank only where no word could be right.
	wordForNumber = lazyRegexp(`^[A-Z][A-Z_]*([KMGT]i)?$|^(?i:template)[-_]`)
)

// A bare word counts only for these rules, which judge a value's form. To the others, OMP_NUM_THREADS
// is a variable and ON_FAILURE a misspelt choice.
var (
	numberRules = []string{"schema-wrong-type", "schema-bad-quantity"}
	nameRules   = []string{"schema-invalid-metadata", "pod-name-or-image", "pod-volume-undeclared", "pod-port"}
)

// expandedLater are the fields where Kubernetes or a shell fills in a variable, and the data of files.
var expandedLater = []string{"command", "args", "value", "entrypoint", "subPath", "subPathExpr", "data", "stringData"}

// blankBehind finds a blank to fill in that one of the errors points at.
func blankBehind(findings []*rule.Finding) (manifest.Position, bool) {
	for _, f := range findings {
		if f.IsError() && f.Object.Kind != "" && pointsAtBlank(f) {
			return f.Position(), true
		}
	}
	return manifest.Position{}, false
}

func pointsAtBlank(f *rule.Finding) bool {
	node := f.Object.Tree().Find(f.Path)
	switch {
	case node == nil:
		return false
	case isBracketedWord(node):
		return true
	case passesThrough(f.Path, expandedLater...):
		return false
	case blank().MatchString(node.Text) || blank().MatchString(node.Key) || isPlaceholder(node.Text):
		return true
	case f.OnKey || len(f.Fix) > 0, assignment().MatchString(node.Str()):
		return false
	case passesThrough(f.Path, "annotations"):
		return capitals().MatchString(node.Str())
	case slices.Contains(numberRules, f.Rule):
		return fillMeIn().MatchString(node.Str()) || capitals().MatchString(node.Str()) || wordForNumber().MatchString(node.Str())
	case slices.Contains(nameRules, f.Rule):
		return fillMeIn().MatchString(node.Str()) || isCapitalBlank(node)
	}
	return false
}

// isCapitalBlank tells JOB_NAME from BIG_RUN, which is somebody's idea of a name.
func isCapitalBlank(node *manifest.Node) bool {
	word := capitals().FindString(node.Str())
	return word != "" && (node.Key != "name" || word != node.Text || strings.HasSuffix(word, "_NAME") || strings.HasSuffix(word, "_ID"))
}

// isBracketedWord finds {name}, which YAML reads as a map of one key with no value, and [[name]].
func isBracketedWord(node *manifest.Node) bool {
	if outer := node.Items(); len(outer) == 1 && outer[0].At.Column == node.At.Column+1 && len(outer[0].Items()) == 1 {
		return outer[0].Items()[0].Str() != "" && node.Key != "command" && node.Key != "args"
	}
	members := node.Members()
	return len(members) == 1 && members[0].Kind == manifest.Null && members[0].KeyAt.Column == node.At.Column+1 && members[0].KeyAt.Line == node.At.Line
}

func passesThrough(path manifest.Path, keys ...string) bool {
	for step := range path.Steps() {
		if slices.Contains(keys, step.Key) {
			return true
		}
	}
	return false
}
