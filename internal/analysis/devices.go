// Package analysis answers the questions that rules and mutators both ask of a job.
package analysis

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// IsNPU reports whether a resource is an Ascend NPU, whole or virtual, under any device plugin.
func IsNPU(name corev1.ResourceName) bool {
	chip, ok := strings.CutPrefix(string(name), "huawei.com/")
	return ok && (strings.HasPrefix(chip, "Ascend") && !strings.HasSuffix(chip, "-memory") || chip == "npu" || chip == "npu-core")
}

// IsGPU reports whether a resource is a GPU, a slice of one, or a like accelerator that is not an NPU.
func IsGPU(name corev1.ResourceName) bool {
	switch name {
	case "nvidia.com/gpu", "amd.com/gpu", "gpu.intel.com/i915", "gpu.intel.com/xe", "habana.ai/gaudi",
		"google.com/tpu", "aws.amazon.com/neuron", "aws.amazon.com/neuroncore", "volcano.sh/vgpu-number", "volcano.sh/gpu-number":
		return true
	}
	return strings.HasPrefix(string(name), "nvidia.com/mig-") || strings.HasPrefix(string(name), "nvidia.com/gpu.")
}

// IsCXI returns the test for the site's Slingshot device resources.
func IsCXI(s *settings.Settings) func(corev1.ResourceName) bool {
	return func(name corev1.ResourceName) bool {
		return slices.ContainsFunc(s.Slingshot.Resources, func(pattern string) bool {
			prefix, open := strings.CutSuffix(pattern, "*")
			return string(name) == pattern || open && strings.HasPrefix(string(name), prefix)
		})
	}
}

// ContainerDevices counts the matching devices of a container: each one's limit, or else its request.
func ContainerDevices(c *workload.Container, is func(corev1.ResourceName) bool) int64 {
	var total int64
	for name, limit := range c.Resources.Limits {
		if is(name) {
			total += limit.Value()
		}
	}
	for name, request := range c.Resources.Requests {
		if _, limited := c.Resources.Limits[name]; !limited && is(name) {
			total += request.Value()
		}
	}
	return total
}

// PodDevices counts the matching devices that one pod of the role holds while it runs.
func PodDevices(role *workload.Role, is func(corev1.ResourceName) bool) int64 {
	var total int64
	for _, c := range role.Containers {
		total += ContainerDevices(c, is)
	}
	return total
}

// IsWhole reports whether a quantity can count devices: a whole number, and not negative.
func IsWhole(q resource.Quantity) bool { return q.Sign() >= 0 && q.MilliValue()%1000 == 0 }
