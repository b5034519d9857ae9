// Package launch holds the rules about what containers run, and how pods find each other.
package launch

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("launch", "What a job's containers run, and how its pods find each other, in any kind of job. An image can change either, so these are warnings.", examples,
	&Command, &VariableUnset, &PeerName, &ClusterDNS, &NeverEnds,
)
