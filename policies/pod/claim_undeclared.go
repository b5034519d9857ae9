package pod

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// ClaimUndeclared is about Dynamic Resource Allocation.
var ClaimUndeclared = rule.Rule{
	ID:       "pod-claim-undeclared",
	Severity: rule.Error,
	Summary:  "A container's resource claims are in the pod's resourceClaims, and each of those names one claim or one template.",
	Why:      refusedLate,
	Source:   coreValidation,
	Check: func(p *rule.Pass) {
		for role := range roles(p) {
			var declared []string
			for i, claim := range role.Spec.ResourceClaims {
				declared = append(declared, claim.Name)
				if claim.ResourceClaimName != nil && claim.ResourceClaimTemplateName != nil {
					p.Reportf(role.SpecPath.Field("resourceClaims").Index(i).Field("resourceClaimTemplateName"), "claim %q names both a claim and a template", claim.Name).
						AtKey().Helpf("keep resourceClaimName or resourceClaimTemplateName")
				}
			}
			for _, c := range role.All {
				for i, claim := range c.Resources.Claims {
					if !slices.Contains(declared, claim.Name) {
						finding := p.Reportf(c.Path.Field("resources", "claims").Index(i).Field("name"), "the pod declares no resource claim %q%s", claim.Name, suggest.Hint(claim.Name, declared))
						unlessInjected(role, finding.Helpf("add it to the pod's resourceClaims, or remove it here"))
					}
				}
			}
		}
	},
}
