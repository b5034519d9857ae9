package volcano

import (
	"slices"

	"k8s.io/utils/ptr"
	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// DependsDeadlock passes over an update, when the pods may already exist.
var DependsDeadlock = rule.Rule{
	ID:       "volcano-depends-deadlock",
	Severity: rule.Error,
	Summary:  "A job with dependsOn has a gang that its first tasks can fill.",
	Why: "The controller makes a task's pods only once those it depends on run, and the scheduler runs none until the whole gang exists. " +
		"By default the gang is every pod, so `dependsOn` alone hangs the job. " +
		"On NPUs it is a warning unless the tasks give their own minAvailable: Huawei's bundle lacks the webhook that fills those in, and then nothing waits.",
	Source: "volcano-sh/volcano: pkg/controllers/job/job_controller_actions.go",
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if !hasDependencies(w.Volcano) || p.Updating() || !gangScheduled(p) || int64(w.Volcano.MinAvailable) > w.Pods() {
			return
		}
		positions := taskPositions(w)
		if _, _, cyclic := findCycle(w.Volcano.Tasks, positions); cyclic {
			return
		}
		first, stuck := firstWave(w, w.Volcano.Tasks, positions)
		if !stuck {
			return
		}
		finding := p.Reportf(minAvailablePath, "the gang of %d cannot form, since task %q gets no pods until others run", w.Volcano.MinAvailable, first.waiting).
			Helpf("set spec.minAvailable to %d, the pods that start first", max(first.minimum, 1))
		if w.Volcano.Written.MinAvailable == 0 {
			finding.Path = w.Role(first.waiting).Path.Field("dependsOn")
			finding.AtKey()
		}
		if _, stuckAsWritten := firstWave(w, w.Volcano.Written.Tasks, positions); !stuckAsWritten && analysis.UsesNPUs(w) {
			finding.As(rule.Warning)
		}
	},
}

// wave is the pods that the controller makes before any runs.
type wave struct {
	pods, minimum int64
	// waiting names a task that is held back.
	waiting string
}

// firstWave takes the minimums that a task waits for from tasks, and reports whether the gang needs more than the wave.
func firstWave(w *workload.Workload, tasks []vcbatch.TaskSpec, positions map[string]int) (first wave, stuck bool) {
	met := func(name string) bool {
		i, ok := positions[name]
		return !ok || ptr.Deref(tasks[i].MinAvailable, 0) <= 0
	}
	for i := range tasks {
		task := &w.Volcano.Tasks[i]
		names := dependencies(task)
		if !slices.ContainsFunc(names, func(name string) bool { return !met(name) }) || task.DependsOn.Iteration == vcbatch.IterationAny && slices.ContainsFunc(names, met) {
			first.pods, first.minimum = first.pods+int64(task.Replicas), first.minimum+int64(*task.MinAvailable)
		} else if task.Replicas > 0 && first.waiting == "" {
			first.waiting = task.Name
		}
	}
	// A gang as large as the sum of the tasks' minimums must also meet each of them.
	gang, minimums := int64(w.Volcano.MinAvailable), taskMinimums(w.Volcano)
	return first, first.waiting != "" && (gang > first.pods || gang >= minimums && minimums > first.minimum)
}
