package volcano

import (
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"
	vcbus "volcano.sh/apis/pkg/apis/bus/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// policyList is the job's lifecycle policies or one task's, with the roles that they cover.
type policyList struct {
	policies []vcbatch.LifecyclePolicy
	path     manifest.Path
	roles    []*workload.Role
}

// policyLists yields those that are not empty.
func policyLists(w *workload.Workload) iter.Seq[policyList] {
	return func(yield func(policyList) bool) {
		if policies := w.Volcano.Policies; len(policies) > 0 && !yield(policyList{policies, workload.SpecPath.Field("policies"), w.Roles}) {
			return
		}
		for i, role := range w.Roles {
			if policies := w.Volcano.Tasks[i].Policies; len(policies) > 0 && !yield(policyList{policies, role.Path.Field("policies"), w.Roles[i : i+1]}) {
				return
			}
		}
	}
}

func handles(policy *vcbatch.LifecyclePolicy, event vcbus.Event) bool {
	return policy.Event == event || slices.Contains(policy.Events, event)
}

// endsOnCompletion reports whether one of the policies ends the job when a task completes.
func endsOnCompletion(policies []vcbatch.LifecyclePolicy) bool {
	return slices.ContainsFunc(policies, func(policy vcbatch.LifecyclePolicy) bool {
		return (handles(&policy, vcbus.TaskCompletedEvent) || handles(&policy, vcbus.AnyEvent)) &&
			slices.Contains([]vcbus.Action{vcbus.CompleteJobAction, vcbus.TerminateJobAction, vcbus.AbortJobAction}, policy.Action)
	})
}

// endedByOtherTasks reports whether the tasks that can finish are enough to end the job.
func endedByOtherTasks(w *workload.Workload) bool {
	var finishing int64
	jobPolicy := endsOnCompletion(w.Volcano.Policies)
	for i, role := range w.Roles {
		if !mayFinish(role) {
			continue
		}
		if jobPolicy || endsOnCompletion(w.Volcano.Tasks[i].Policies) {
			return true
		}
		finishing += role.Replicas
	}
	return w.Volcano.MinSuccess != nil && int64(*w.Volcano.MinSuccess) <= finishing
}

func mayFinish(role *workload.Role) bool {
	return role.Replicas > 0 && role.RestartPolicy != corev1.RestartPolicyAlways && !analysis.RunsForEver(role)
}
