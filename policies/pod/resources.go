package pod

import (
	"iter"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// demand is the requests and limits of a container, or of a TrainJob's nodes.
type demand struct {
	*corev1.ResourceRequirements
	// container is nil for a TrainJob.
	container *workload.Container
}

func demands(p *rule.Pass) iter.Seq[demand] {
	return func(yield func(demand) bool) {
		if train := p.Workload.Train; train != nil {
			yield(demand{ResourceRequirements: &train.Trainer.ResourcesPerNode})
			return
		}
		for c := range containers(p) {
			if !yield(demand{&c.Resources, c}) {
				return
			}
		}
	}
}

func (d demand) path() manifest.Path {
	if d.container == nil {
		return workload.SpecPath.Field("trainer", "resourcesPerNode")
	}
	return d.container.Path.Field("resources")
}

// at is a resource's limit if that is written and faulty, and otherwise its request.
func (d demand) at(name corev1.ResourceName, faulty func(resource.Quantity) bool) (manifest.Path, resource.Quantity) {
	if limit, limited := d.Limits[name]; limited && faulty(limit) {
		return d.path().Field("limits", string(name)), limit
	}
	return d.path().Field("requests", string(name)), d.Requests[name]
}

// names returns, sorted, the resources in either list that pass the test.
func (d demand) names(test func(corev1.ResourceName, resource.Quantity) bool) []corev1.ResourceName {
	return analysis.ResourceNames(d.ResourceRequirements, test)
}

// mayBeCompleted reports whether something else may add resources before the template is validated.
func (d demand) mayBeCompleted() bool {
	return d.container == nil || !checkedAsWritten(d.container.Role)
}

func anyQuantity(resource.Quantity) bool { return true }

func isHugepages(name corev1.ResourceName) bool {
	return strings.HasPrefix(string(name), corev1.ResourceHugePagesPrefix)
}

func isExtended(name corev1.ResourceName) bool {
	return strings.Contains(string(name), "/") && !strings.Contains(string(name), corev1.ResourceDefaultNamespacePrefix)
}
