package heat

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

func TestFixtures(t *testing.T) { ruletest.Run(t, Rules) }

func TestFaultsAreErrorsOnlyWhereTheDefaultsLeadHeatToThem(t *testing.T) {
	const text = `
heat_template_version: rocky
parameters:
  nodes: {type: number, %s}
conditions:
  single: {equals: [{get_param: nodes}, 1]}
outputs:
  address: {value: {if: [single, none, {get_resource: missing}]}}
`
	for fallback, want := range map[string]rule.Severity{"default: 4": rule.Error, "default: 1": rule.Warning, "label: Nodes": rule.Warning} {
		findings := ruletest.Lint(t, nil, Rules.Rules, fmt.Appendf(nil, text, fallback))
		require.Len(t, findings, 1, fallback)
		assert.Equal(t, want, findings[0].Severity, fallback)
	}
}

func TestAParameterDeclaredTwiceIsOnlyAWarning(t *testing.T) {
	findings := ruletest.Lint(t, nil, Rules.Rules, []byte(`
heat_template_version: rocky
parameters:
  subnet: {type: string}
  subnet: {type: string, default: 10.0.0.0/24}
`))
	require.Len(t, findings, 1)
	assert.Equal(t, rule.Warning, findings[0].Severity)
}

func TestADefaultIsNeverPrinted(t *testing.T) {
	findings := ruletest.Lint(t, nil, Rules.Rules, []byte(`
heat_template_version: rocky
parameters:
  munge: {type: string, default: swordfish, constraints: [{length: {min: 32}}]}
`))
	require.Len(t, findings, 1)
	assert.NotContains(t, findings[0].Message+findings[0].Help, "swordfish")
}

// Any part of a template may have any shape, and no rule may fail on it.
func TestNoRuleFailsOnAScrambledTemplate(t *testing.T) {
	e, err := engine.New(config.Default(), Rules.Rules)
	require.NoError(t, err)
	random := rand.New(rand.NewPCG(1, 2))
	for _, fixture := range ruletest.Fixtures(t, Rules) {
		for _, input := range ruletest.Inputs(t, fixture.Bad) {
			var parts []value
			value{Node: input.Object.Tree()}.walk(func(v value) { parts = append(parts, v) })
			for _, target := range parts[1:] {
				donors := []*manifest.Node{{}, {Kind: manifest.List}, {Kind: manifest.Map}, {Kind: manifest.String}, parts[random.IntN(len(parts))].Node}
				for _, donor := range donors {
					scrambled := manifest.FromTree(grafted(input.Object.Tree(), target.Node, donor))
					scrambled.Source = input.Object.Source
					_, err := e.Validate(t.Context(), engine.Input{Object: scrambled})
					require.NoError(t, err, "%s", scrambled.JSON())
				}
			}
		}
	}
}

// grafted copies a tree, with a copy of donor in the place of target.
func grafted(node, target, donor *manifest.Node) *manifest.Node {
	copied := *node
	if node == target {
		copied = *grafted(donor, nil, nil)
		copied.Key = node.Key
		return &copied
	}
	copied.Children = slices.Clone(node.Children)
	for i, child := range node.Children {
		copied.Children[i] = grafted(child, target, donor)
	}
	return &copied
}
