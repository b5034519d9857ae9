// Package pytorch holds the rules about Kubeflow's PyTorchJob, and about torchrun.
package pytorch

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("pytorch", "What Kubeflow's training operator needs of a PyTorchJob, and what torchrun needs in any kind of job.", examples,
	&ContainerName, &JobName, &Image, &Roles, &Size,
	&TorchrunNodes, &TorchrunProcesses, &TorchrunRendezvous, &ReservedVariable,
)

var pytorchJobs = []workload.Kind{workload.PyTorchJob}

const (
	torchrunSource = "pytorch/pytorch: torch/distributed/run.py"
	webhookSource  = "kubeflow/training-operator: pkg/webhooks/pytorch/pytorchjob_webhook.go"
	refused        = "The training operator's webhook refuses the job. Before v1.8 it has no webhook, and the fault shows only in its log and events."
)
