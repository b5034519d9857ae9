package policies

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/mutators"
)

// One fault gives one error, and a good example none, with every family switched on.
func TestFixturesUnderAllRules(t *testing.T) {
	for _, family := range Families {
		ruletest.RunAmong(t, family, All())
	}
	ruletest.RunAmong(t, mutators.Rules, All())
}

func TestRulesHaveUniqueIDsAndKnownFamilies(t *testing.T) {
	var families []string
	for _, family := range Families {
		families = append(families, family.Family)
	}
	seen := make(map[string]bool)
	for _, r := range All() {
		assert.False(t, seen[r.ID], "%s is listed twice", r.ID)
		assert.Regexp(t, `^[a-z0-9]+(-[a-z0-9]+)+$`, r.ID)
		assert.Contains(t, families, r.Family, r.ID)
		seen[r.ID] = true
	}
}
