package heat

import (
	"maps"
	"slices"
	"time"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// Versions are dates, so they compare as strings.
const (
	icehouse = "2013-05-23"
	juno     = "2014-10-16"
	kilo     = "2015-04-30"
	liberty  = "2015-10-15"
	mitaka   = "2016-04-08"
	newton   = "2016-10-14"
	ocata    = "2017-02-24"
	pike     = "2017-09-01"
	queens   = "2018-03-02"
	rocky    = "2018-08-31"
	wallaby  = "2021-04-16"
	newest   = wallaby
)

var (
	versions = []string{icehouse, juno, kilo, liberty, mitaka, newton, ocata, pike, queens, rocky, wallaby}
	aliases  = map[string]string{"newton": newton, "ocata": ocata, "pike": pike, "queens": queens, "rocky": rocky, "wallaby": wallaby}
)

// Version is the only rule that speaks of a template whose version is unusable.
var Version = rule.Rule{
	ID:       "heat-version",
	Severity: rule.Error,
	Summary:  "heat_template_version is a version that Heat has.",
	Why: "Heat refuses any other date or name, and the other rules wait until it is mended. " +
		"A date after " + newest + " may belong to a newer Heat, so it is a warning.",
	Source: "openstack/heat: heat/engine/template.py, setup.cfg",
	CheckDocument: func(p *rule.Pass) {
		if !p.Object.IsHeatTemplate() {
			return
		}
		written := value{Node: p.Object.Tree()}.get(manifest.HeatVersionKey)
		switch version := versionOf(written.Str()); {
		case written.Get("type") != nil, written.Get("description") != nil:
			// A glossary or a schema may have an entry of that name.
		case version == "":
			hint := suggest.Hint(written.text(), slices.AppendSeq(slices.Clone(versions), maps.Keys(aliases)))
			p.Reportf(written.path, "%.60q is not a template version%s", written.text(), hint).
				Helpf("use the date of a Heat release, such as %s or %s", rocky, newest)
		case version > newest:
			p.Reportf(written.path, "%s is later than any known template version, and is checked as %s", version, newest).
				As(rule.Warning).Helpf("use %s, unless your cloud lists this version", newest)
		}
	},
}

// versionOf gives a version's date, or "".
func versionOf(written string) string {
	if _, err := time.Parse(time.DateOnly, written); err == nil && (written > newest || slices.Contains(versions, written)) {
		return written
	}
	return aliases[written]
}

// vocabulary maps each word to the version that brought it in; "" is the first.
type vocabulary map[string]string

func (v vocabulary) at(version string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(v)), func(word string) bool { return v[word] > version })
}

// checkKeys is reportUnknownKeys for keys that depend on the version.
func (t *template) checkKeys(p *rule.Pass, v value, what string, keys vocabulary) []*rule.Finding {
	findings := reportUnknownKeys(p, v, what, keys.at(t.version))
	for _, finding := range findings {
		if _, last := finding.Path.Split(); keys[last.Key] != "" {
			finding.Helpf("it needs heat_template_version %s or later", keys[last.Key])
		}
	}
	return findings
}
