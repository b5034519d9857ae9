package mutators

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

var indexVariables = []string{"VC_TASK_INDEX", "VK_TASK_INDEX"}

// VolcanoAddEnv adds the env plugin.
var VolcanoAddEnv = rule.Rule{
	ID:        "volcano-add-env",
	Family:    "volcano",
	Severity:  rule.Note,
	Injection: rule.InjectedByDefault,
	Summary:   "A Volcano Job has the env plugin, which tells each pod its index.",
	Why: "The plugin sets `VC_TASK_INDEX` and `VK_TASK_INDEX`. Its absence is a warning if a command reads one of them. " +
		"It is not added if a container sets either variable, because the plugin's value would win.",
	Source: "volcano-sh/volcano: pkg/controllers/job/plugins/env/env.go",
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		if !lacksPlugin(p, "env") || anyContainer(p.Workload, setsIndex) {
			return
		}
		if use := indexUse(p.Workload); use != nil {
			p.Reportf(use.Path, "%s is empty without the env plugin", use.Name).As(rule.Warning).
				Helpf(`add "env: []" to spec.plugins`).WithFix(addPlugin("env"))
			return
		}
		p.Reportf(analysis.PluginsPath, "the env plugin will be added, to give each pod its index").AtKey().WithFix(addPlugin("env"))
	},
}

func setsIndex(c *workload.Container) bool {
	return slices.ContainsFunc(indexVariables, func(name string) bool {
		variable, _ := c.Variable(name)
		return variable != nil
	})
}

// indexUse finds a use of the index that nothing but the plugin can satisfy.
func indexUse(w *workload.Workload) *shell.Reference {
	for c := range w.Containers() {
		references := shell.Of(c).References
		i := slices.IndexFunc(references, func(use shell.Reference) bool { return !use.HasFallback && slices.Contains(indexVariables, use.Name) })
		if i >= 0 && len(c.EnvFrom) == 0 && !analysis.OwnVariables(c)[references[i].Name] {
			return &references[i]
		}
	}
	return nil
}
