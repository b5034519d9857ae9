package launch

import (
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const completionIndex = "JOB_COMPLETION_INDEX"

// VariableUnset knows only variables that one controller sets, under one condition.
var VariableUnset = rule.Rule{
	ID:       "launch-variable-unset",
	Severity: rule.Warning,
	Summary:  "A job that reads a controller's variable turns on what sets it.",
	Why: "Only an Indexed Job gets JOB_COMPLETION_INDEX. In a Volcano Job, MPI_HOST comes from the mpi plugin, and MASTER_ADDR from the pytorch plugin. " +
		"The rule passes over a container that sets the variable, has a fallback for it, or may get it from envFrom or a sourced file.",
	Source: "kubernetes/kubernetes: pkg/controller/job/indexed_job_utils.go; volcano-sh/volcano: pkg/controllers/job/plugins/distributed-framework",
	Kinds:  []workload.Kind{workload.BatchJob, workload.VolcanoJob},
	Check: func(p *rule.Pass) {
		for c := range p.Workload.Containers() {
			script := shell.Of(c)
			for _, use := range script.References {
				remedy := remedyFor(p.Workload, use.Name)
				if remedy == "" || use.HasFallback {
					continue
				}
				if len(c.EnvFrom) > 0 || script.Entrypoint || analysis.SetsVariable(c, use.Name) || script.Runs(".", "source", "eval", "read", "[", "test", "torchrun") && !feedsTorchrun(c, use.Name) {
					break
				}
				p.Reportf(use.Path, "nothing sets %s", use.Name).AtWord(use.Name).Helpf("%s", remedy)
				return
			}
		}
	},
}

// feedsTorchrun tells torchrun's own options from a script that it starts, which gets MASTER_ADDR from torchrun.
func feedsTorchrun(c *workload.Container, variable string) bool {
	return !shell.Of(c).Runs(".", "source", "eval", "read") && slices.ContainsFunc(analysis.Torchruns(c.Role.Workload), func(run *analysis.Torchrun) bool {
		return run.Container == c && slices.ContainsFunc(torchrunGroupFlags, func(flag string) bool { return strings.Contains(run.Flags[flag].Text, variable) })
	})
}

// remedyFor is "" unless the variable is one that the job's controller could set and does not.
func remedyFor(w *workload.Workload, variable string) string {
	switch {
	case w.Batch != nil && variable == completionIndex && !isIndexed(w.Batch):
		return "set completionMode to Indexed"
	case w.Volcano != nil && variable == "MPI_HOST" && !w.Volcano.HasPlugin("mpi"):
		return "add the mpi plugin, or read VC_<TASK>_HOSTS"
	case w.Volcano != nil && variable == "MASTER_ADDR" && !w.Volcano.HasPlugin("pytorch"):
		return "add the pytorch plugin, or set it in env"
	}
	return ""
}

func isIndexed(job *workload.BatchJobSpec) bool {
	return ptr.Deref(job.CompletionMode, "") == batchv1.IndexedCompletion
}
