package analysis

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	podresource "k8s.io/component-helpers/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

type podRequests corev1.ResourceList

// PodRequests is what a scheduler or a quota counts for one pod of the role. It leaves out what a
// LimitRange or RuntimeClass may add, so it is never too high. Callers share it and must not change it.
func PodRequests(role *workload.Role) corev1.ResourceList {
	return corev1.ResourceList(*workload.Once(&role.Memo, func() podRequests {
		pod := &corev1.Pod{Spec: corev1.PodSpec{
			InitContainers: withDefaultRequests(role.Spec.InitContainers),
			Containers:     withDefaultRequests(role.Spec.Containers),
			Overhead:       role.Spec.Overhead,
		}}
		if written := role.Spec.Resources; written != nil {
			// A pod's limit stands in for its request only where no container asks for that resource.
			ofContainers := podresource.AggregateContainerRequests(pod, podresource.PodResourcesOptions{})
			pod.Spec.Resources = &corev1.ResourceRequirements{Requests: overlay(written.Limits, ofContainers, written.Requests)}
		}
		return podRequests(podresource.PodRequests(pod, podresource.PodResourcesOptions{}))
	}))
}

func withDefaultRequests(containers []corev1.Container) []corev1.Container {
	defaulted := make([]corev1.Container, len(containers))
	for i := range containers {
		defaulted[i].RestartPolicy = containers[i].RestartPolicy
		defaulted[i].Resources.Requests = overlay(containers[i].Resources.Limits, containers[i].Resources.Requests)
	}
	return defaulted
}

// overlay merges deep copies of lists; a later one wins.
func overlay(lists ...corev1.ResourceList) corev1.ResourceList {
	merged := corev1.ResourceList{}
	for _, list := range lists {
		maps.Copy(merged, list.DeepCopy())
	}
	return merged
}

// Times multiplies a quantity by a number of pods, exactly. A negative number counts as none.
func Times(quantity resource.Quantity, pods int64) resource.Quantity {
	product := quantity.DeepCopy()
	product.Mul(max(pods, 0))
	return product
}

// RequestPath is the first place where the role asks for a resource, or else its pod spec.
func RequestPath(role *workload.Role, name corev1.ResourceName) manifest.Path {
	for _, containers := range [][]*workload.Container{role.Containers, role.All} {
		for _, c := range containers {
			if request, ok := c.Resources.Requests[name]; ok && !request.IsZero() {
				return c.Path.Field("resources", "requests", string(name))
			} else if request := c.Request(name); !request.IsZero() {
				return c.ResourcePath(name)
			}
		}
	}
	if role.Spec.Resources != nil {
		return role.SpecPath.Field("resources")
	}
	return role.SpecPath
}

// ResourceNames returns, sorted, the resources whose request or limit passes the test.
func ResourceNames(resources *corev1.ResourceRequirements, test func(corev1.ResourceName, resource.Quantity) bool) []corev1.ResourceName {
	var names []corev1.ResourceName
	for _, list := range [...]corev1.ResourceList{resources.Requests, resources.Limits} {
		for name, quantity := range list {
			if test(name, quantity) {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
