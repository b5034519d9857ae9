package pytorch

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Image leaves init containers, which the operator does not check, to pod-name-or-image.
var Image = rule.Rule{
	ID:       "pytorch-image",
	Severity: rule.Error,
	Summary:  "Every container of a PyTorchJob has an image.",
	Why:      "A Worker does not inherit the Master's image. " + refused,
	Source:   webhookSource,
	Kinds:    pytorchJobs,
	Check: func(p *rule.Pass) {
		for c := range p.Workload.Containers() {
			if c.Image == "" && !c.Init {
				p.Reportf(c.Path.Field("image"), "container %q of %s has no image", c.Name, c.Role.Name).Helpf("set its image")
			}
		}
	},
}
