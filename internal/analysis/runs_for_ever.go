package analysis

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RunsForEver reports whether the role has pods, and a container in them that is sure not to end.
func RunsForEver(role *workload.Role) bool {
	return role.Replicas > 0 && slices.ContainsFunc(role.Containers, func(c *workload.Container) bool {
		return SSHDOf(c).Foreground || shell.Of(c).Idles()
	})
}
