package volcano

import (
	"slices"

	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// DependsOn reports one cycle at most.
var DependsOn = rule.Rule{
	ID:       "volcano-depends-on",
	Severity: rule.Error,
	Summary:  "dependsOn names tasks of the job, and forms no cycle.",
	Why:      "Volcano's webhook refuses the job, and calls both faults a graph that is not acyclic.",
	Source:   admissionSource,
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		if !hasDependencies(p.Workload.Volcano) {
			return
		}
		w, positions := p.Workload, taskPositions(p.Workload)
		hinted := false
		for i, role := range w.Roles {
			for j, name := range dependencies(&w.Volcano.Tasks[i]) {
				if _, ok := positions[name]; ok {
					continue
				}
				finding := p.Reportf(role.Path.Field("dependsOn", "name").Index(j), "there is no task %q", name).Helpf("name one of the job's tasks")
				if !hinted {
					finding.Message, hinted = finding.Message+suggest.Hint(name, taskNames(w)), true
				}
			}
		}
		if task, item, found := findCycle(w.Volcano.Tasks, positions); found {
			p.Reportf(w.Roles[task].Path.Field("dependsOn", "name").Index(item), "task %q ends up waiting for itself", w.Roles[task].Name).
				Helpf("remove one of the dependencies in the cycle")
		}
	},
}

func dependencies(task *vcbatch.TaskSpec) []string {
	if task.DependsOn == nil {
		return nil
	}
	return task.DependsOn.Name
}

func hasDependencies(v *workload.Volcano) bool {
	return slices.ContainsFunc(v.Tasks, func(task vcbatch.TaskSpec) bool { return len(dependencies(&task)) > 0 })
}

func taskPositions(w *workload.Workload) map[string]int {
	positions := make(map[string]int, len(w.Roles))
	for i, role := range w.Roles {
		positions[role.Name] = i
	}
	return positions
}

// findCycle returns the dependency that closes a cycle.
func findCycle(tasks []vcbatch.TaskSpec, positions map[string]int) (task, item int, found bool) {
	entered, left := make([]bool, len(tasks)), make([]bool, len(tasks))
	var visit func(int)
	visit = func(i int) {
		entered[i] = true
		for j, name := range dependencies(&tasks[i]) {
			switch next, ok := positions[name]; {
			case found || !ok || left[next]:
			case entered[next]:
				task, item, found = i, j, true
			default:
				visit(next)
			}
		}
		left[i] = true
	}
	for i := range tasks {
		if !entered[i] {
			visit(i)
		}
	}
	return task, item, found
}
