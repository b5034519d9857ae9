package volcano

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// PluginArgs never prints an argument's value, which may be a key.
var PluginArgs = rule.Rule{
	ID:       "volcano-plugin-args",
	Severity: rule.Warning,
	Summary:  "A plugin can read each of its arguments.",
	Why: "A plugin stops at the first argument that it cannot read, and only logs it, so that one and all after it are lost. " +
		"Each item of the list is one argument: a flag and its value are joined by `=`, not by a space.",
	Source: sshSource,
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		v := p.Workload.Volcano
		for _, plugin := range analysis.VolcanoPlugins {
			args := analysis.PluginArgsOf(v, plugin)
			lost := v.Plugins[plugin][args.Read:]
			if !slices.ContainsFunc(lost, func(arg string) bool { return arg != "" }) {
				continue
			}
			rest := ""
			if len(lost) > 1 {
				rest = " and those after it"
			}
			p.Reportf(analysis.PluginsPath.Field(plugin).Index(args.Read), "the %s plugin cannot read this argument, and ignores it%s", plugin, rest).
				Helpf("%s", adviceOn(lost[0], args.Names()))
		}
	},
}

func adviceOn(arg string, flags []string) string {
	name := strings.TrimLeft(arg, "-")
	if end := strings.IndexAny(name, "= "); end >= 0 {
		name = name[:end]
	}
	switch closest := suggest.Closest(name, flags); {
	case len(flags) == 0:
		return "remove it; this plugin takes no arguments"
	case closest != "":
		return "write it as --" + closest + "=VALUE, with a value of the right type"
	}
	return "use one of: --" + strings.Join(flags, ", --")
}
