package lint

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// A bare $NAME counts in capitals only, as envsubst's users write it.
const placeholderPattern = `\{\{.*?\}\}|\{%.*?%\}|<%.*?%>|\$\{[^{}]+\}|\$[A-Z_][A-Z0-9_]*`

var (
	placeholder = lazyRegexp(placeholderPattern)
	// A directive stands where YAML expects structure: first on its line, or as an unquoted value.
	directive  = lazyRegexp(`^\s*(- +)*((\{\{|\{%|\{#|<%|%\{|\[%|% *(if|for) .*:\s*$)|\$\{?[A-Za-z_]\w*\}?\s*$|[^\s#'"][^#'"]*: +(\{\{|\{%))`)
	opensBlock = lazyRegexp(`(^|\s)[|>][-+0-9]*\s*(#.*)?$`)
	// ytt writes its code in comments, so its templates parse.
	yttCode = lazyRegexp(`(?m)(^|\s)#@ ?(load\(|(if|for|def)(/end)? .*:\s*$|(overlay|data|yaml|schema)/\w)|[-:] +#@ \S`)
	// leadingBlank starts a value with a character that YAML reserves.
	leadingBlank = lazyRegexp(`[-:] +(@\w+@|%\(\w+\)[sd]|\{\$?[\w.]+\}\S)`)
	// loneBlank is a line that stands for whole lines.
	loneBlank = lazyRegexp(`(?m)^[ \t]*(` + placeholderPattern + `|` + blankPattern + `|` + capitalsPattern + `)+[ \t\r]*$`)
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

// firstYttCode finds a comment that ytt would run.
func firstYttCode(text []byte) (manifest.Position, bool) {
	if !bytes.Contains(text, []byte("#@")) {
		return manifest.Position{}, false
	}
	match := yttCode().FindIndex(text)
	if match == nil {
		return manifest.Position{}, false
	}
	return manifest.Position{Line: bytes.Count(text[:match[0]+1], []byte("\n")) + 1, Column: 1}, true
}

// causedByPlaceholder reports whether a document that does not parse would, once rendered.
func causedByPlaceholder(problem *manifest.Problem) bool {
	text := problem.Document
	// Above a manifest, such a line is as likely to be a caption.
	if problem.Cause != manifest.StrayText {
		text = loneBlank().ReplaceAllLiteral(text, nil)
	}
	mask := []byte("$MASKED")
	masked := manifest.Load("", blank().ReplaceAllLiteral(placeholder().ReplaceAllLiteral(text, mask), mask))
	if len(masked.Problems) > 0 {
		return false
	}
	if len(text) < len(problem.Document) || bytes.Contains(text, []byte("{{")) || leadingBlank().Match(text) {
		return true
	}
	// Unquoted ${NAME} in a flow list of arguments is a slip in a plain manifest, not a template.
	return slices.ContainsFunc(masked.Objects, func(object *manifest.Object) bool {
		return firstPlaceholder(object.Tree()) != nil
	})
}
