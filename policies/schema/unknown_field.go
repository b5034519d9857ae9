package schema

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// UnknownField covers both a misspelt field and one at the wrong level.
var UnknownField = rule.Rule{
	ID:       "schema-unknown-field",
	Severity: rule.Error,
	Summary:  "Every field is one that its kind has, spelt rightly and at the right level.",
	Why: "kubectl refuses the manifest. Clients that do not ask for strict validation, such as Helm and most SDKs, have the field dropped, and the job runs without it. " +
		"Outside their metadata and pod templates, the fields of AscendJob, PyTorchJob, JobSet, TrainJob and RayJob are reported only when one letter off.",
	Source:        "kubernetes/apiextensions-apiserver: pkg/apiserver/customresource_handler.go",
	FilesOnly:     true,
	CheckDocument: reportSlips(unknownField),
}

func (w *walker) reportUnknown(member *manifest.Node, l *layout) {
	if w.reportMovedMPIField(member) {
		return
	}
	if l.partial {
		w.reportNearMiss(member, l)
		return
	}
	s := w.reportf(unknownField, w.path().Field(member.Key), "unknown field %q in %s", member.Key, w.name())
	s.AtKey().Helpf("remove it, or check its spelling and indentation")
	if len(w.found) > maxSlipsStudied {
		return
	}
	homes := w.findHomes(member)
	meant := likelyField(member.Key, l.names)
	switch {
	case meant != "" && (len(homes) == 0 || distance(member.Key, meant) <= 1 || homes[0].cost > nearby):
		w.suggestRename(s, member, l.fields[meant])
	case len(homes) > 0:
		w.suggestMove(s, member, homes)
	case onlyWraps(member, l):
		s.Helpf("move what it holds up one level, into %s", w.name())
	case strings.ContainsAny(member.Key, ":=") && member.Kind == manifest.Null:
		s.Helpf(`write "key: value", with a space after the colon`)
	}
}

// onlyWraps finds a needless level, such as the source that a pod's resource claim had before Kubernetes 1.31.
func onlyWraps(member *manifest.Node, l *layout) bool {
	isStranger := func(inner *manifest.Node) bool { return l.fields[inner.Key] == nil }
	return member.Is(manifest.Map) && len(member.Children) > 0 && !slices.ContainsFunc(member.Children, isStranger)
}

// reportNearMiss judges a field of a struct that we know only in part.
func (w *walker) reportNearMiss(member *manifest.Node, l *layout) {
	for _, name := range l.names {
		if distance(member.Key, name) <= 1 && w.trail[w.depth].node.Get(name) == nil {
			s := w.reportf(unknownField, w.path().Field(member.Key), "unknown field %q in %s", member.Key, w.name())
			s.AtKey()
			w.suggestRename(s, member, l.fields[name])
			return
		}
	}
}

func (w *walker) suggestRename(s *slip, member *manifest.Node, meant *field) {
	s.Message += `; did you mean "` + meant.name + `"?`
	s.home = w.path().Field(meant.name)
	if w.trail[w.depth].node.Get(meant.name) != nil {
		s.Helpf("merge it into %s, which is already there", s.home)
		return
	}
	s.Helpf("rename it to %s", s.home)
	if meant.shape.could(member) && (distance(member.Key, meant.name) <= 2 || meant.name == member.Key+"Name") {
		s.WithFix(manifest.Move(s.Path, s.home))
	}
}

func (w *walker) reportPrunedMetadata(member *manifest.Node) {
	path := w.path().Field(member.Key)
	finding := w.reportf(unknownField, path, "unknown field %q in the metadata of a template", member.Key).AtKey().
		Helpf("remove it: the CRD allows only %s here", strings.Join(embeddedMetadata, ", "))
	if member.Kind == manifest.Null {
		finding.WithFix(manifest.Remove(path))
	}
}

// likelyField is the one name that key misspells or cuts short, or "".
func likelyField(key string, names []string) string {
	if closest := suggest.Closest(key, names); closest != "" {
		return closest
	}
	const shortestStem = 4
	longer := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.HasPrefix(name, key) })
	if len(longer) == 1 && len(key) >= shortestStem {
		return longer[0]
	}
	return ""
}

var separators = strings.NewReplacer("_", "", "-", "")

// distance counts slips of the fingers. Case and word separators are free, and a swap of neighbours is one.
func distance(written, name string) int {
	const far = 9
	if len(written) > len(name)+far {
		return far
	}
	written, name = strings.ToLower(separators.Replace(written)), strings.ToLower(separators.Replace(name))
	for i := 0; len(written) == len(name) && i+1 < len(name); i++ {
		if written[i] != name[i] && written[i] == name[i+1] && written[i+1] == name[i] && written[:i] == name[:i] && written[i+2:] == name[i+2:] {
			return 1
		}
	}
	return levenshtein.ComputeDistance(written, name)
}
