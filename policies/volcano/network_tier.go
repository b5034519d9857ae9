package volcano

import (
	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// NetworkTier covers the job and each partition policy.
var NetworkTier = rule.Rule{
	ID:       "volcano-network-tier",
	Severity: rule.Error,
	Summary:  "A network topology gives its highest tier by number or by name, not both.",
	Why:      "Volcano's webhook refuses the job.",
	Source:   admissionSource,
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		report := func(owner manifest.Path) {
			p.Reportf(owner.Field("networkTopology", "highestTierName"), "highestTierName cannot be used with highestTierAllowed").AtKey().Helpf("keep one of them")
		}
		if namesTierTwice(p.Workload.Volcano.NetworkTopology) {
			report(workload.SpecPath)
		}
		for i, role := range p.Workload.Roles {
			if policy := p.Workload.Volcano.Tasks[i].PartitionPolicy; policy != nil && namesTierTwice(policy.NetworkTopology) {
				report(role.Path.Field("partitionPolicy"))
			}
		}
	},
}

func namesTierTwice(topology *vcbatch.NetworkTopologySpec) bool {
	return topology != nil && topology.HighestTierAllowed != nil && topology.HighestTierName != ""
}
