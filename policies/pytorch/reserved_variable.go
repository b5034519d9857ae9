package pytorch

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

var reservedVariables = []string{"PET_NNODES", "PET_NPROC_PER_NODE", "PET_NODE_RANK", "PET_MASTER_ADDR", "PET_MASTER_PORT"}

// ReservedVariable is a warning because the job only names its runtime.
var ReservedVariable = rule.Rule{
	ID:       "torchrun-reserved-variable",
	Severity: rule.Warning,
	Summary:  "A TrainJob leaves torchrun's PET_ variables to Kubeflow Trainer.",
	Why:      "If the runtime has a torch policy, Trainer sets them itself, and its webhook refuses a job that does.",
	Source:   "kubeflow/trainer: pkg/runtime/framework/plugins/torch/torch.go",
	Kinds:    []workload.Kind{workload.TrainJob},
	Check: func(p *rule.Pass) {
		env := p.Workload.Train.Trainer.Env
		if i := slices.IndexFunc(env, func(v corev1.EnvVar) bool { return slices.Contains(reservedVariables, v.Name) }); i >= 0 {
			p.Reportf(workload.SpecPath.Field("trainer", "env").Index(i).Field("name"), "a torch runtime refuses a job that sets %s", env[i].Name).
				Helpf("remove it, and use numNodes and numProcPerNode")
		}
	},
}
