package manifest

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

// HeatVersionKey marks a document as a Heat template. Such a document is read as Heat's parser,
// PyYAML, reads it, and not as kubectl does.
const HeatVersionKey = "heat_template_version"

// IsHeatTemplate reports whether the object is a Heat template, which only a file can hold.
func (o *Object) IsHeatTemplate() bool {
	return o.Source != nil && o.Tree().Get(HeatVersionKey) != nil
}

func declaresHeatVersion(root *yaml.Node) bool {
	for i := 0; root.Kind == yaml.MappingNode && i < len(root.Content); i += 2 {
		if root.Content[i].Value == HeatVersionKey {
			return true
		}
	}
	return false
}

// heatNumber has a group for each form that PyYAML takes as a number: integer, float and base 60.
var heatNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:([-+]?(?:0b[01_]+|0[0-7_]*|[1-9][0-9_]*|0x[0-9a-fA-F_]+))` +
		`|((?:[-+]?[0-9][0-9_]*\.[0-9_]*|\.[0-9][0-9_]*)(?:[eE][-+][0-9]+)?)` +
		`|([1-9][0-9_]{0,6}(?::[0-5]?[0-9]){1,4}))$`)
})

// resolveForHeat types an unquoted scalar. Unlike kubectl, Heat takes y, n, 1e3 and 089 as strings,
// 2.0 as a float, and 1:30 as the integer 90.
func resolveForHeat(text string) (Kind, string) {
	kind, literal := resolve(text)
	switch {
	case kind == Bool && len(text) == 1:
		return String, text
	case kind == Null || kind == Bool || !strings.ContainsAny(text[:1], "+-.0123456789"):
		return kind, text
	}
	switch form := heatNumber().FindStringSubmatch(text); {
	case form != nil && form[3] != "":
		total := int64(0)
		for part := range strings.SplitSeq(strings.ReplaceAll(text, "_", ""), ":") {
			digit, _ := strconv.ParseInt(part, 10, 64)
			total = total*60 + digit
		}
		return Int, strconv.FormatInt(total, 10)
	case form == nil || literal == "":
		return String, text
	case form[2] != "":
		return Float, text
	default:
		return Int, text
	}
}

func isMergeKey(key *yaml.Node) bool {
	return key.Kind == yaml.ScalarNode && key.Value == "<<" && (key.Style == 0 || key.Tag == "!!merge")
}

// mergesFirst reorders a map's keys and values, so that a written key overrides a merged one wherever it stands.
func mergesFirst(content []*yaml.Node) []*yaml.Node {
	var merges, written []*yaml.Node
	for i := 0; i+1 < len(content); i += 2 {
		if isMergeKey(content[i]) {
			merges = append(merges, content[i:i+2]...)
		} else {
			written = append(written, content[i:i+2]...)
		}
	}
	return append(merges, written...)
}

func hasLocalTag(source *yaml.Node) bool {
	return source.Style&yaml.TaggedStyle != 0 && source.Tag != "!" && !strings.HasPrefix(source.Tag, "!!")
}
