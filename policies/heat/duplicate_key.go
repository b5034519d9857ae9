package heat

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// DuplicateKey gives one finding for a key, however often it is repeated.
var DuplicateKey = rule.Rule{
	ID:       "heat-duplicate-key",
	Severity: rule.Error,
	Summary:  "No key is written twice in one map of a Heat template.",
	Why: "Heat keeps the last value and says nothing, so a dependency, property or whole resource is lost. " +
		"It is a warning if the values are equal, are only descriptions, or declare a parameter twice, which leaves it declared. A key that overrides one merged in with << is no duplicate.",
	Source:        "openstack/heat: heat/common/template_format.py",
	CheckDocument: onTemplate(checkDuplicateKeys),
}

func checkDuplicateKeys(p *rule.Pass, t *template) {
	replaced := p.Object.Source.Replaced()
	if len(replaced) == 0 {
		return
	}
	t.root.walk(func(kept value) {
		var lost []string
		for earlier := replaced[kept.Node]; earlier != nil; earlier = replaced[earlier] {
			if !earlier.Equal(kept.Node) {
				lost = append(lost, strconv.Itoa(earlier.KeyAt.Line))
			}
		}
		slices.Reverse(lost)
		switch {
		case len(lost) > 0:
			finding := p.Reportf(kept.path, "%.60q is repeated, so Heat drops what is on line %.100s", kept.Key, strings.Join(lost, " and line ")).
				AtKey().Helpf("merge them, or rename one")
			switch {
			case kept.Key == "depends_on":
				finding.Helpf("write depends_on once, with a list of names")
			case kept.Key == "description", kept.Key == "label", t.root.Get("parameters", kept.Key) == kept.Node:
				finding.As(rule.Warning)
			}
		case replaced[kept.Node] != nil:
			p.Reportf(kept.path, "%.60q repeats line %d", kept.Key, replaced[kept.Node].KeyAt.Line).AtKey().As(rule.Warning).Helpf("remove one")
		}
	})
}
