package volcano

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// PluginRole is an error only where the job is refused or gets no pods.
var PluginRole = rule.Rule{
	ID:       "volcano-plugin-role",
	Severity: rule.Error,
	Summary:  "The tasks and containers that a framework plugin looks for exist.",
	Why: "Volcano's webhook refuses the mpi plugin without its master task, and the ray plugin makes no pod without its head. " +
		"The rest are warnings: the plugin silently leaves out its variables or command, or gives rank 0 to several pods. " +
		"Up to Volcano 1.14 the webhook also refuses the mpi plugin without its worker task.",
	Source: "volcano-sh/volcano: pkg/controllers/job/plugins/distributed-framework",
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if len(w.Roles) == 0 {
			return
		}
		if mpi, ok := frameworkOf(p, "mpi"); ok && mpi.need("master", rule.Error, "the job is refused") != nil && len(w.Roles) > 1 {
			mpi.need("worker", rule.Warning, "MPI_HOST is not set")
		}
		if pytorch, ok := frameworkOf(p, "pytorch"); ok {
			master := pytorch.need("master", rule.Warning, "MASTER_ADDR, WORLD_SIZE and RANK are not set")
			if master != nil && master.Replicas > 1 && !setsRanks(master) {
				p.Reportf(master.ReplicasPath, "the pytorch plugin gives RANK 0 to all %d pods of its master task", master.Replicas).As(rule.Warning).
					Helpf("keep one master, and move the others to the worker task")
			} else if master != nil && len(w.Roles) > 1 {
				pytorch.need("worker", rule.Warning, "the other pods get no RANK and are left out of WORLD_SIZE")
			}
		}
		if tensorflow, ok := frameworkOf(p, "tensorflow"); ok && w.Pods() > 1 && !slices.ContainsFunc([]string{"ps", "chief", "evaluator"}, tensorflow.has) {
			tensorflow.need("worker", rule.Warning, "TF_CONFIG lists no hosts")
		}
		if ray, ok := frameworkOf(p, "ray"); ok {
			ray.needContainer(ray.need("head", rule.Error, "no pod is made"), "headContainer")
			ray.needContainer(w.Role(ray.args.Flag("worker").Value), "workerContainer")
		}
	},
}

type framework struct {
	p    *rule.Pass
	name string
	args analysis.PluginArgs
}

func frameworkOf(p *rule.Pass, plugin string) (framework, bool) {
	v := p.Workload.Volcano
	return framework{p, plugin, analysis.PluginArgsOf(v, plugin)}, v.HasPlugin(plugin)
}

func (f framework) has(flag string) bool { return f.p.Workload.Role(f.args.Flag(flag).Value) != nil }

// need returns the task that a flag names, or reports that there is none.
func (f framework) need(flag string, severity rule.Severity, outcome string) *workload.Role {
	w, task := f.p.Workload, f.args.Flag(flag)
	role := w.Role(task.Value)
	// An argument that the plugin cannot read has a warning of its own.
	if role == nil && (severity == rule.Error || f.args.Read == len(w.Volcano.Plugins[f.name])) {
		finding := f.p.Reportf(task.Path, "the %s plugin finds no task %q, so %s%s", f.name, task.Value, outcome, suggest.Hint(task.Value, taskNames(w))).
			As(severity).Helpf("rename the task, or name it with --%s=NAME", flag)
		finding.OnKey = !task.Written
	}
	return role
}

func (f framework) needContainer(role *workload.Role, flag string) {
	name := f.args.Flag(flag).Value
	if role == nil || len(role.Containers) == 0 || slices.ContainsFunc(role.Containers, func(c *workload.Container) bool { return c.Name == name || len(c.Command) > 0 }) {
		return
	}
	f.p.Reportf(role.Containers[0].Path.Field("name"), "the ray plugin starts Ray only in a container named %q", name).As(rule.Warning).
		Helpf("rename the container, or name it with --%s=NAME", flag)
}

// setsRanks reports whether the pods tell their ranks by some other means than the plugin's RANK.
func setsRanks(role *workload.Role) bool {
	return slices.ContainsFunc(role.Containers, func(c *workload.Container) bool {
		script := shell.Of(c)
		for word := range script.Words {
			if strings.HasPrefix(word.Text, "--rdzv") {
				return true
			}
		}
		return slices.ContainsFunc(script.References, func(use shell.Reference) bool { return strings.HasSuffix(use.Name, "_TASK_INDEX") })
	})
}
