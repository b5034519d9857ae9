package analysis

import (
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// User is who a container runs as, so far as the manifest says. If neither Root nor NonRoot is
// set, the image decides and nothing is known.
type User struct {
	Root, NonRoot bool
	// UID is nil unless runAsUser is written.
	UID *int64
	// Path is the runAsUser or runAsNonRoot that decides.
	Path manifest.Path
}

// UserOf lays a container's securityContext over its pod's.
func UserOf(c *workload.Container) User {
	own, pod := c.SecurityContext, c.Role.Spec.SecurityContext
	switch {
	case own != nil && own.RunAsUser != nil:
		return userWithUID(own.RunAsUser, c.Path)
	case pod != nil && pod.RunAsUser != nil:
		return userWithUID(pod.RunAsUser, c.Role.SpecPath)
	case own != nil && own.RunAsNonRoot != nil:
		return userWithoutUID(*own.RunAsNonRoot, c.Path)
	case pod != nil && pod.RunAsNonRoot != nil:
		return userWithoutUID(*pod.RunAsNonRoot, c.Role.SpecPath)
	}
	return User{}
}

func userWithUID(uid *int64, owner manifest.Path) User {
	return User{Root: *uid == 0, NonRoot: *uid != 0, UID: uid, Path: owner.Field("securityContext", "runAsUser")}
}

func userWithoutUID(nonRoot bool, owner manifest.Path) User {
	if !nonRoot {
		return User{}
	}
	return User{NonRoot: true, Path: owner.Field("securityContext", "runAsNonRoot")}
}
