package lint

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	// A bare $NAME counts in capitals only, as envsubst's users write it.
	placeholder = lazyRegexp(`\{\{.*?\}\}|\{%.*?%\}|<%.*?%>|\$\{[^{}]+\}|\$[A-Z_][A-Z0-9_]*`)
	// A blank is what sed, or the reader, is meant to fill in. Plain text may look the same, so it
	// counts only where it is the cause of an error.
	blank = lazyRegexp(`__\w+__|<[^<>\n]+>|@\w+@|%\w+%|%\(\w+\)[sd]|\$\(\w+\)|\$[A-Za-z_]\w*|#?\{\w+\}#?|\[\[.+?\]\]`)
	// A directive stands where YAML expects structure: first on its line, or as an unquoted value.
	directive  = lazyRegexp(`^\s*(- +)*((\{\{|\{%|\{#|<%)|\$\{?[A-Za-z_]\w*\}?\s*$|[^\s#'"][^#'"]*: +(\{\{|\{%))`)
	opensBlock = lazyRegexp(`(^|\s)[|>][-+0-9]*\s*(#.*)?$`)
	namesAKind = lazyRegexp(`(?m)(^|[\s{,"'])(apiVersion|kind|heat_template_version)["']?\s*:`)
)

// freeText are the fields where $NAME and {{ }} mean something to the job itself.
var freeText = []string{
	"command", "args", "value", "annotations", "data", "stringData", "binaryData", "status", "managedFields",
	"entrypoint", "runtimeEnvYAML", "rayStartParams", "plugins",
	"workingDir", "mountPath", "subPath", "subPathExpr", "path",
}

// firstPlaceholder finds a value that only a template engine would leave in a manifest.
func firstPlaceholder(node *manifest.Node) *manifest.Node {
	if isPlaceholder(node.Key) || isPlaceholder(node.Text) {
		return node
	}
	for _, child := range node.Children {
		if !slices.Contains(freeText, child.Key) {
			if found := firstPlaceholder(child); found != nil {
				return found
			}
		}
	}
	return nil
}

func isPlaceholder(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r == '$' || r == '{' || r == '<' }) && placeholder().MatchString(text)
}

// templateOf returns the place that shows an object to be a template, if it is one.
func templateOf(object *manifest.Object) (manifest.Position, bool) {
	if object.Kind == "" {
		return manifest.Position{}, false
	}
	found := firstPlaceholder(object.Tree())
	if found == nil {
		return manifest.Position{}, false
	}
	return found.At, true
}

// blankBehind finds a blank to fill in that one of the errors points at.
func blankBehind(findings []*rule.Finding) (manifest.Position, bool) {
	for _, f := range findings {
		if f.Severity == rule.Error && f.Object.Kind != "" && !isFreeText(f.Path) && isBlank(f.Object.Tree().Find(f.Path)) {
			return f.Position(), true
		}
	}
	return manifest.Position{}, false
}

func isFreeText(path manifest.Path) bool {
	for step := range path.Steps() {
		if slices.Contains(freeText, step.Key) {
			return true
		}
	}
	return false
}

func isBlank(node *manifest.Node) bool {
	// YAML reads {name} as a map of one key with no value.
	if members := node.Members(); len(members) == 1 && members[0].Kind == manifest.Null && members[0].KeyAt.Column == node.At.Column+1 {
		return true
	}
	return node != nil && (blank().MatchString(node.Text) || blank().MatchString(node.Key))
}

// firstDirective finds a line of Helm, Jinja or envsubst that no manifest would hold.
// Block scalars are passed over: a ConfigMap or a script may well carry a template as text.
func firstDirective(text []byte) (manifest.Position, bool) {
	number, blockIndent := 0, -1
	for line := range bytes.Lines(text) {
		number++
		indent := len(line) - len(bytes.TrimLeft(line, " "))
		if len(bytes.TrimSpace(line)) == 0 || blockIndent >= 0 && indent > blockIndent {
			continue
		}
		if directive().Match(line) {
			return manifest.Position{Line: number, Column: indent + 1}, true
		}
		if blockIndent = -1; opensBlock().Match(line) {
			blockIndent = indent
		}
	}
	return manifest.Position{}, false
}

// causedByPlaceholder reports whether a document that does not parse would, once rendered.
func causedByPlaceholder(problem *manifest.Problem) bool {
	mask := []byte("$MASKED")
	masked := manifest.Load("", blank().ReplaceAllLiteral(placeholder().ReplaceAllLiteral(problem.Document, mask), mask))
	if len(masked.Problems) > 0 {
		return false
	}
	// Unquoted ${NAME} in a flow list of arguments is a slip in a plain manifest, not a template.
	return bytes.Contains(problem.Document, []byte("{{")) || slices.ContainsFunc(masked.Objects, func(object *manifest.Object) bool {
		return firstPlaceholder(object.Tree()) != nil
	})
}

// mayBeManifest tells, of text that does not parse, whether it was meant for us.
func mayBeManifest(text []byte) bool { return namesAKind().Match(text) }
