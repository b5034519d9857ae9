// Package ray holds the rules about KubeRay's RayJob.
package ray

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("ray", "What KubeRay needs of a RayJob. Its webhook is optional, so a faulty job is usually accepted and then never starts.", examples,
	&Invalid, &Submitter,
)

var rayJobs = []workload.Kind{workload.RayJob}
