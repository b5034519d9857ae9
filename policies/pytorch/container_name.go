package pytorch

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// ContainerName speaks once for each wrong name, and its fix covers every role that uses it.
var ContainerName = rule.Rule{
	ID:       "pytorch-container-name",
	Severity: rule.Error,
	Summary:  "Each role of a PyTorchJob has a container named pytorch.",
	Why:      "The operator reads the rendezvous port and the exit code from the container of that name. " + refused,
	Source:   webhookSource,
	Kinds:    pytorchJobs,
	Check:    func(p *rule.Pass) { analysis.RequireMainContainer(p, "pytorch") },
}
