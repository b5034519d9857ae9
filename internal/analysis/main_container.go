package analysis

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RequireMainContainer reports the roles that lack the container which their operator looks for by name.
// Roles that share one wrong name draw one finding, whose fix renames them all.
func RequireMainContainer(p *rule.Pass, name string) {
	isMain := func(c *workload.Container) bool { return c.Name == name }
	byWrongName := map[string]*rule.Finding{}
	for _, role := range p.Workload.Roles {
		if slices.ContainsFunc(role.Containers, isMain) {
			continue
		}
		if len(role.Containers) == 0 {
			p.Reportf(role.SpecPath.Field("containers"), "%s has no container", role.Name).Helpf("add one named %q under template.spec.containers", name)
			continue
		}
		first := role.Containers[0]
		finding := byWrongName[first.Name]
		if finding == nil {
			finding = p.Reportf(first.Path.Field("name"), "%s has no container named %q", role.Name, name).Helpf("give that name to the main container of every role")
			byWrongName[first.Name] = finding
		}
		// With more containers, the main one is not certain, and the others may refer to it by name.
		if len(role.All) == 1 {
			finding.Fix = append(finding.Fix, manifest.Set(first.Path.Field("name"), name))
		}
	}
}
