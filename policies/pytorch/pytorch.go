// Package pytorch holds the rules about Kubeflow's PyTorchJob.
package pytorch

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("pytorch", "What Kubeflow's training operator needs of a PyTorchJob.", examples,
	&ContainerName, &JobName, &Image, &Roles,
)

var pytorchJobs = []workload.Kind{workload.PyTorchJob}

const (
	webhookSource = "kubeflow/training-operator: pkg/webhooks/pytorch/pytorchjob_webhook.go"
	refused       = "The training operator's webhook refuses the job. Before v1.8 it has no webhook, and the fault shows only in its log and events."
)
