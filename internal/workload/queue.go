package workload

import "github.com/hpcpolicy/hpcpolicy/internal/manifest"

// VolcanoQueue is the queue that the job's spec names for Volcano, or "", and the field that holds it.
func (w *Workload) VolcanoQueue() (name string, at manifest.Path) {
	switch {
	case w.Volcano != nil:
		return w.Volcano.Queue, SpecPath.Field("queue")
	case w.MPI != nil && w.MPI.Spec.RunPolicy.SchedulingPolicy != nil:
		name = w.MPI.Spec.RunPolicy.SchedulingPolicy.Queue
	case w.PyTorch != nil && w.PyTorch.RunPolicy.SchedulingPolicy != nil:
		name = w.PyTorch.RunPolicy.SchedulingPolicy.Queue
	case w.Ascend != nil && w.Ascend.RunPolicy.SchedulingPolicy != nil:
		name = w.Ascend.RunPolicy.SchedulingPolicy.Queue
	}
	return name, SpecPath.Field("runPolicy", "schedulingPolicy", "queue")
}
