package ascend

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// AcjobContainer leaves a missing image to pod-name-or-image.
var AcjobContainer = rule.Rule{
	ID:       "acjob-container",
	Severity: rule.Error,
	Summary:  "Each role of an AscendJob has a container named ascend.",
	Why:      "The operator reads the NPU count from that container and gives it the rank variables. " + markedFailed,
	Source:   acjobSource,
	Kinds:    ascendJobs,
	Check:    func(p *rule.Pass) { analysis.RequireMainContainer(p, "ascend") },
}
