package lint

import (
	"bytes"
	"path/filepath"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

var (
	namesAKind  = lazyRegexp(`(?m)(^|[\s{,"'])(apiVersion|kind|heat_template_version)["']?\s*:`)
	manifestKey = lazyRegexp(`(?i)^[-\s{"']*(apiVersion|kind|metadata|spec|heat_template_version)\b`)
)

// mayBeManifest tells, of text that does not parse, whether it was meant for us.
func mayBeManifest(text []byte) bool { return namesAKind().Match(text) }

// isOtherYAML tells, of a file that does not parse, whether it is plainly something else, such as a
// CI workflow or a chart's values: it opens with a sound line, and no outer key is a manifest's.
func isOtherYAML(text []byte) bool {
	if content := bytes.TrimSpace(text); bytes.HasPrefix(content, []byte("{")) && mayBeManifest(content) {
		return !namesOuterKind(content)
	}
	outer := -1
	for line := range bytes.Lines(text) {
		if content := bytes.TrimSpace(line); len(content) == 0 || content[0] == '#' || isSeparator(line) {
			continue
		}
		if outer < 0 {
			if outer = indentOf(line); !opensCollection(line) {
				return false
			}
		}
		if indentOf(line) <= outer && manifestKey().Match(line) {
			return false
		}
	}
	return outer >= 0
}

// mayBeTemplate gives other YAML that does not parse the benefit of the doubt.
func mayBeTemplate(text []byte) bool {
	return placeholder().Match(text) || leadingBlank().Match(text) || loneBlank().Match(text)
}

// isOtherBinary tells a file such as macOS's ._job.yaml from a manifest in UTF-16 or UTF-32.
func isOtherBinary(file *manifest.File) bool {
	return file.Problems[0].Cause == manifest.Binary && !mayBeManifest(bytes.ReplaceAll(file.Text, []byte{0}, nil))
}

func opensCollection(line []byte) bool {
	file := manifest.Load("", line)
	return len(file.Problems) == 0 && len(file.Objects) == 1 && len(file.Objects[0].Tree().Children) > 0
}

// namesOuterKind tells a JSON manifest from a log or a dump that has objects somewhere inside.
func namesOuterKind(text []byte) bool {
	depth, from := 0, 0
	for _, match := range namesAKind().FindAllIndex(text, -1) {
		before := text[from : match[0]+1]
		depth += bytes.Count(before, []byte("{")) - bytes.Count(before, []byte("}"))
		// Python prints an API object with 'kind', and spells the other key api_version.
		if depth <= 1 && !bytes.HasPrefix(text[match[0]:], []byte("'kind'")) {
			return true
		}
		from = match[0] + 1
	}
	return false
}

// assertionName is how kuttl and Chainsaw name the files that list what a test expects.
var assertionName = lazyRegexp(`^(\d+-)?assert([-_.]|$)|[-_]assert\.`)

// isAssertion finds a pattern that a test matches against an object. It holds only some of the fields.
func isAssertion(object *manifest.Object) bool {
	root := object.Tree()
	return root.Get("status") != nil && root.Get("spec") == nil || assertionName().MatchString(filepath.Base(object.Source.File))
}
