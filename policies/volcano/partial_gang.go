package volcano

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// PartialGang speaks only of pods that show some tie to each other.
var PartialGang = rule.Rule{
	ID:       "volcano-partial-gang",
	Severity: rule.Warning,
	Summary:  "The gang of a job whose pods work together covers every task's minimum.",
	Why: "Below that sum, Volcano ignores the tasks' minimums and starts any pods that fit. " +
		"They hold their nodes while they wait for peers that may never come. " +
		"The rule keeps quiet for independent pods, for elastic launchers, and with `dependsOn` or `minSuccess`.",
	Source: "volcano-sh/volcano: pkg/scheduler/api/job_info.go",
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		gang, needed := int64(w.Volcano.MinAvailable), taskMinimums(w.Volcano)
		if gang <= 0 || gang >= needed || needed > w.Pods() || hasDependencies(w.Volcano) || w.Volcano.MinSuccess != nil || !gangScheduled(p) {
			return
		}
		if cooperates(w) && !isElastic(w) {
			p.Reportf(minAvailablePath, "the job can start with %d of the %d pods that its tasks need", gang, needed).
				Helpf("set minAvailable to %d; if fewer will do, say which with each task's minAvailable", needed)
		}
	},
}

func cooperates(w *workload.Workload) bool {
	if len(analysis.RankTables(w)) > 0 || len(analysis.HostReferences(w)) > 0 {
		return true
	}
	for c := range w.Containers() {
		address, _ := c.Variable("MASTER_ADDR")
		if analysis.ShowsSSH(c) || address != nil && address.Value != "localhost" && address.Value != "127.0.0.1" {
			return true
		}
	}
	// Volcano's first example has env, ssh and svc, and jobs of every sort inherit them from it.
	v := w.Volcano
	inherited := len(w.Roles) == 1 && len(v.Plugins) == 3 && v.HasPlugin("env") && v.HasPlugin("ssh") &&
		!analysis.UsesNPUs(w) && analysis.PodDevices(w.Roles[0], analysis.IsGPU) == 0
	return v.HasPlugin("svc") && !inherited
}

// isElastic finds a launcher that takes a range of sizes: Horovod's --min-np, or torchrun's --nnodes=2:4.
func isElastic(w *workload.Workload) bool {
	for c := range w.Containers() {
		previous := ""
		for word := range shell.Of(c).Words {
			flag, value, joined := strings.Cut(word.Text, "=")
			if !joined {
				value = word.Text
			}
			if flag == "--min-np" || flag == "--min-num-proc" || (flag == "--nnodes" || previous == "--nnodes") && strings.Contains(value, ":") {
				return true
			}
			previous = word.Text
		}
	}
	return false
}
