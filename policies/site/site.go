// Package site runs Rego on OPA: a site's own policies, and the guardrails that ship with hpcpolicy.
// Both become ordinary rules, so severities, exceptions and the rest need know nothing of Rego.
package site

import (
	"errors"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Options say where Rego comes from, beside the config.
type Options struct {
	// Paths are folders and files of Rego.
	Paths []string
	// MayBeEmpty accepts a folder with no Rego in it, as a server's is until the first policy is written.
	MayBeEmpty bool
	// Others are the rules whose ids a policy may not take.
	Others []*rule.Rule
}

// Families are the rules that exist whatever the config, as the docs list them.
var Families = []rule.Set{guardrailFamily, policyFamily}

// Paths lists where a site's Rego is read from: the config's folders, and then those given.
func Paths(cfg *config.Config, given []string) []string {
	var paths []string
	for _, path := range cfg.Site.Policies {
		paths = append(paths, cfg.Resolve(path))
	}
	return append(paths, given...)
}

// Rules compiles the site's Rego and the guardrails that the config switches on. With neither,
// it does not call OPA, and the rules that it returns have no check.
func Rules(cfg *config.Config, options Options) ([]*rule.Rule, error) {
	guardrails, guardrailErr := guardrailRules(&cfg.Site)
	options.Others = slices.Concat(options.Others, guardrails, policyFamily.Rules)
	policies, policyErr := policyRules(cfg, options)
	return append(guardrails, policies...), errors.Join(guardrailErr, policyErr)
}
