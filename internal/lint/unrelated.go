package lint

import (
	"bytes"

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

func opensCollection(line []byte) bool {
	file := manifest.Load("", line)
	return len(file.Problems) == 0 && len(file.Objects) == 1 && len(file.Objects[0].Tree().Children) > 0
}
