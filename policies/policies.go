// Package policies lists the built-in rules. Each family has a package below this one.
package policies

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/mutators"
	"github.com/hpcpolicy/hpcpolicy/policies/ascend"
	"github.com/hpcpolicy/hpcpolicy/policies/heat"
	"github.com/hpcpolicy/hpcpolicy/policies/jobset"
	"github.com/hpcpolicy/hpcpolicy/policies/kueue"
	"github.com/hpcpolicy/hpcpolicy/policies/launch"
	"github.com/hpcpolicy/hpcpolicy/policies/mpi"
	"github.com/hpcpolicy/hpcpolicy/policies/pod"
	"github.com/hpcpolicy/hpcpolicy/policies/pytorch"
	"github.com/hpcpolicy/hpcpolicy/policies/ray"
	"github.com/hpcpolicy/hpcpolicy/policies/schema"
	"github.com/hpcpolicy/hpcpolicy/policies/slingshot"
	"github.com/hpcpolicy/hpcpolicy/policies/spread"
	"github.com/hpcpolicy/hpcpolicy/policies/volcano"
)

// Families are in the order that the docs list them.
var Families = []rule.Set{
	schema.Rules, volcano.Rules, mpi.Rules, kueue.Rules, ascend.Rules, slingshot.Rules,
	spread.Rules, pod.Rules, launch.Rules, pytorch.Rules, jobset.Rules, ray.Rules, heat.Rules,
}

// All returns every built-in rule, mutators included.
func All() []*rule.Rule {
	var all []*rule.Rule
	for _, family := range Families {
		all = append(all, family.Rules...)
	}
	return append(all, mutators.Rules.Rules...)
}
