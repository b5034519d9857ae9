package slingshot

import (
	"slices"
	"testing"

	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/mutators"
)

func TestFixtures(t *testing.T) {
	family := Rules
	family.Rules = append(slices.Clone(family.Rules), &mutators.CXIDevice)
	ruletest.Run(t, family)
}
