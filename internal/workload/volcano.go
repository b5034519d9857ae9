package workload

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// Volcano is a Volcano Job's spec as Volcano's mutating webhook leaves it. Roles[i] is Tasks[i].
type Volcano struct {
	vcbatch.JobSpec
	// Written is the spec before those defaults. Huawei's Volcano bundle has no webhook.
	Written *vcbatch.JobSpec
}

// HasPlugin reports whether a plugin is active, counting those that Volcano adds.
func (v *Volcano) HasPlugin(name string) bool {
	_, ok := v.Plugins[name]
	return ok
}

func adaptVolcano(object *manifest.Object) (*Workload, error) {
	decoded, err := manifest.Decode[job[vcbatch.JobSpec]](object)
	if err != nil {
		return nil, err
	}
	// The API server prunes a plugin whose value is null.
	maps.DeleteFunc(decoded.Spec.Plugins, func(_ string, arguments []string) bool { return arguments == nil })
	spec := &Volcano{JobSpec: defaultVolcano(decoded.Spec), Written: &decoded.Spec}
	w := &Workload{ObjectMeta: decoded.Metadata, Volcano: spec}
	for i := range spec.Tasks {
		task := &spec.Tasks[i]
		role := newRole(task.Name, int64(task.Replicas), &task.Template, SpecPath.Field("tasks").Index(i))
		role.controllerLabels = func() map[string]string {
			labels := map[string]string{
				vcbatch.JobNameKey: orVaries(w.Name), vcbatch.JobNamespaceKey: orVaries(w.Namespace),
				vcbatch.QueueNameKey: spec.Queue, vcbatch.TaskSpecKey: task.Name, vcbatch.TaskIndex: Varies,
			}
			if task.PartitionPolicy != nil {
				labels[vcbatch.TaskPartitionID] = Varies
			}
			return labels
		}
		w.Roles = append(w.Roles, role)
	}
	return w, nil
}

func defaultVolcano(spec vcbatch.JobSpec) vcbatch.JobSpec {
	const defaultMaxRetry = 3
	spec.Queue = cmp.Or(spec.Queue, "default")
	spec.SchedulerName = cmp.Or(spec.SchedulerName, "volcano")
	spec.MaxRetry = cmp.Or(spec.MaxRetry, defaultMaxRetry)
	spec.Tasks = slices.Clone(spec.Tasks)
	var gang int64
	for i := range spec.Tasks {
		task := &spec.Tasks[i]
		if task.Name == "" {
			task.Name = vcbatch.DefaultTaskSpec + strconv.Itoa(i)
		}
		task.MaxRetry = cmp.Or(task.MaxRetry, defaultMaxRetry)
		if pod := &task.Template.Spec; pod.HostNetwork && pod.DNSPolicy == "" {
			pod.DNSPolicy = corev1.DNSClusterFirstWithHostNet
		}
		if task.MinAvailable == nil {
			task.MinAvailable = ptr.To(task.Replicas)
			if policy := task.PartitionPolicy; policy != nil && policy.MinPartitions > 0 {
				*task.MinAvailable = policy.MinPartitions * policy.PartitionSize
			}
		}
		gang += int64(*task.MinAvailable)
	}
	spec.MinAvailable = cmp.Or(spec.MinAvailable, int32(min(gang, math.MaxInt32)))
	spec.Plugins = withImpliedPlugins(spec.Plugins)
	return spec
}

func withImpliedPlugins(written map[string][]string) map[string][]string {
	plugins := maps.Clone(written)
	imply := func(name string, by ...string) {
		if plugins[name] == nil && slices.ContainsFunc(by, func(framework string) bool { return written[framework] != nil }) {
			plugins[name] = []string{}
		}
	}
	imply("svc", "tensorflow", "mpi", "pytorch", "ray")
	imply("ssh", "mpi")
	return plugins
}
