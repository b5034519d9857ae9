package pytorch

import (
	"slices"

	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// TorchrunNodes allows for jobs that hold several groups, and for groups that span jobs.
var TorchrunNodes = rule.Rule{
	ID:       "torchrun-nnodes",
	Severity: rule.Warning,
	Summary:  "torchrun's --nnodes is the number of pods that run it.",
	Why: "With too few pods the rendezvous waits until it times out, and with too many some are left out or each trains alone. A PyTorchJob's Master counts as a node. " +
		"The rule passes over a computed count, a range, an elasticPolicy, and a job that may be one part of a larger group.",
	Source: torchrunSource,
	Check: func(p *rule.Pass) {
		w := p.Workload
		runs := analysis.Torchruns(w)
		if len(runs) == 0 || w.PyTorch != nil && w.PyTorch.ElasticPolicy != nil {
			return
		}
		var running int64
		for _, run := range runs {
			running += run.Container.Role.Replicas
		}
		for _, run := range runs {
			nodes, word := run.Count("nnodes"), run.Flags["nnodes"]
			alone, standalone := run.Flags["standalone"]
			switch {
			case standalone && w.PyTorch != nil && running > 1:
				p.Reportf(alone.Path, "with --standalone, each of the %d pods meets no other", running).AtWord("--standalone").
					Helpf("remove it; the operator tells torchrun where to meet")
			case nodes > w.Pods() && holdsWholeGroup(w, nodes):
				p.Reportf(word.Path, "torchrun waits for %d nodes, but the job runs only %d at once", nodes, w.Pods()).AtWord("--nnodes").
					Helpf("make --nnodes and the number of pods agree")
			case nodes > 0 && nodes < running && (w.PyTorch != nil || running%nodes != 0 && len(runs) == len(w.Roles) && allAskFor(runs, nodes)):
				p.Reportf(word.Path, "torchrun is given --nnodes=%d, but %d pods run it", nodes, running).AtWord("--nnodes").
					Helpf("set --nnodes to %d, counting every role", running)
			default:
				continue
			}
			return
		}
	},
}

// holdsWholeGroup is false where a second job may bring the other nodes, as when the first node is a Job of its own.
func holdsWholeGroup(w *workload.Workload, nodes int64) bool {
	switch w.Kind {
	case workload.BatchJob:
		return int64(ptr.Deref(w.Batch.Completions, 0)) >= nodes || analysis.Torchruns(w)[0].Flags["node-rank"].Text == "$JOB_COMPLETION_INDEX" && w.Pods() > 1
	case workload.PyTorchJob, workload.AscendJob, workload.JobSet, workload.VolcanoJob:
		return !slices.ContainsFunc(w.Roles, func(role *workload.Role) bool { return role.Replicas == 0 }) && (w.Volcano == nil || w.Pods() > 1)
	}
	return false
}

func allAskFor(runs []*analysis.Torchrun, nodes int64) bool {
	return !slices.ContainsFunc(runs, func(run *analysis.Torchrun) bool { return run.Count("nnodes") != nodes })
}
