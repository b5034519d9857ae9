// Package mutators holds the rules whose fixes the webhook injects. Each names the family it
// belongs to, so that switching a family off also stops its defaults.
package mutators

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules lists the mutators in the order that their fixes are applied.
var Rules = rule.NewSet("mutators", "", examples,
	// Volcano
	&VolcanoAddEnv, &VolcanoAddSSH, &VolcanoAddSvc,

	// Kueue
	&KueueSuspend,

	// Ascend
	&AscendRequest, &AscendScheduler, &AscendMinAvailable, &AscendDeployName,

	// Slingshot and MPI
	&CXIDevice, &MPICleanPods,

	// Topology spread
	&SpreadAddDefault,
)
