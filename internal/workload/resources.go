package workload

import (
	"iter"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// Resources yields each container's requests and limits with their path, and a TrainJob's per node.
func (w *Workload) Resources() iter.Seq2[manifest.Path, *corev1.ResourceRequirements] {
	return func(yield func(manifest.Path, *corev1.ResourceRequirements) bool) {
		if w.Train != nil {
			yield(SpecPath.Field("trainer", "resourcesPerNode"), &w.Train.Trainer.ResourcesPerNode)
			return
		}
		for c := range w.Containers() {
			if len(c.Resources.Requests)+len(c.Resources.Limits) > 0 && !yield(c.Path.Field("resources"), &c.Resources) {
				return
			}
		}
	}
}
