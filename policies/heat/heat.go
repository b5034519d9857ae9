// Package heat checks OpenStack Heat templates offline: what Heat would refuse, and what it accepts
// although it breaks or exposes a cluster.
package heat

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("heat",
	"OpenStack Heat templates, such as those that build Slurm clusters. A file is one if it has `heat_template_version`. "+
		"Nothing is fetched and no cloud is asked. Conditions and counts are worked out from the parameters' defaults.",
	examples,
	&Version, &Structure, &DuplicateKey, &Parameter, &ParameterDefault, &Function, &Condition,
	&UnknownReference, &DependencyCycle, &Property, &GroupIndex, &NestedTemplate, &SecurityRule,
	&Placeholder, &WaitNeverEnds, &WaitStartsEarly, &PortByName, &SubnetRace, &AddressPool,
	&PrivateKey, &OpenIngress, &VolumeRace, &ResizeReplaces,
)

// onTemplate runs a check on Heat templates. What a template means rests on its version, so one
// without a usable version is left to the rule about that.
func onTemplate(check func(*rule.Pass, *template)) func(*rule.Pass) {
	return func(p *rule.Pass) {
		if !p.Object.IsHeatTemplate() {
			return
		}
		if t := *workload.Once(&p.Memo, func() *template { return parse(p.Object.Tree()) }); t.version != "" {
			check(p, t)
		}
	}
}
