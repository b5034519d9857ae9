package analysis

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// ShmFolder is where processes share memory.
const ShmFolder = "/dev/shm"

// HasDefaultShm reports whether a container has only the 64 MiB of shared memory that its runtime gives it.
func HasDefaultShm(c *workload.Container) bool {
	return !c.Role.Spec.HostIPC && !slices.ContainsFunc(c.VolumeMounts, func(mount corev1.VolumeMount) bool { return IsWithin(ShmFolder, mount.MountPath) })
}
