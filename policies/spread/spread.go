// Package spread holds the rules about topology spread constraints.
package spread

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("spread",
	"Topology spread constraints, judged against the labels that each job's controller really puts on its pods.",
	examples, &Invalid, &SelectorMisses, &LabelKeyAbsent, &SharedSelector, &TopologyKey, &Required)

const schedulerSource = "kubernetes/kubernetes: pkg/scheduler/framework/plugins/podtopologyspread/common.go"
