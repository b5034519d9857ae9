package volcano

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// PluginUnknown denies only a name that is close to a real one.
var PluginUnknown = rule.Rule{
	ID:       "volcano-plugin-unknown",
	Severity: rule.Error,
	Summary:  "Each plugin is one that Volcano has.",
	Why: "Volcano's webhook refuses the job. " +
		"Some builds add plugins of their own, so a name that resembles none of upstream's is a warning; list it in the setting `volcano.extraPlugins`.",
	Source: "volcano-sh/volcano: pkg/controllers/job/plugins/factory.go",
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		var unknown []string
		for name := range p.Workload.Volcano.Plugins {
			if !slices.Contains(analysis.VolcanoPlugins, name) && !slices.Contains(p.Settings.Volcano.ExtraPlugins, name) {
				unknown = append(unknown, name)
			}
		}
		slices.Sort(unknown)
		for _, name := range unknown {
			hint := suggest.Hint(cmp.Or(longNames[name], name), analysis.VolcanoPlugins)
			finding := p.Reportf(analysis.PluginsPath.Field(name), "Volcano has no job plugin %q%s", name, hint).AtKey().
				Helpf("use one of %s, or list it in the setting volcano.extraPlugins", strings.Join(analysis.VolcanoPlugins, ", "))
			if hint == "" && !slices.Contains(schedulerPlugins, name) {
				finding.As(rule.Warning)
			}
		}
	},
}

var (
	longNames = map[string]string{"service": "svc", "environment": "env", "tf": "tensorflow", "openmpi": "mpi"}
	// schedulerPlugins belong in the scheduler's config, and are easily taken for a job's.
	schedulerPlugins = []string{"gang", "binpack", "drf", "priority", "proportion", "predicates", "nodeorder", "capacity"}
)
