package kueue

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Kueue's labels and annotations. Its own constants would link its controller's dependencies.
const (
	queueLabel         = analysis.QueueLabel
	priorityLabel      = analysis.KueuePrefix + "priority-class"
	maxExecTimeLabel   = analysis.KueuePrefix + "max-exec-time-seconds"
	podGroupKey        = analysis.KueuePrefix + "pod-group-name"
	minParallelismKey  = analysis.KueuePrefix + "job-min-parallelism"
	syncCompletionsKey = analysis.KueuePrefix + "job-completions-equal-parallelism"
	elasticKey         = analysis.KueuePrefix + "elastic-job"

	requiredTopology      = analysis.KueuePrefix + "podset-required-topology"
	preferredTopology     = analysis.KueuePrefix + "podset-preferred-topology"
	unconstrainedTopology = analysis.KueuePrefix + "podset-unconstrained-topology"
	sliceTopology         = analysis.KueuePrefix + "podset-slice-required-topology"
	sliceConstraints      = analysis.KueuePrefix + "podset-slice-required-topology-constraints"
	sliceSize             = analysis.KueuePrefix + "podset-slice-size"
	podSetGroup           = analysis.KueuePrefix + "podset-group-name"

	multiKueue   = analysis.KueuePrefix + "multikueue"
	defaultQueue = "default"
)

var (
	jobLabels      = []string{queueLabel, priorityLabel, maxExecTimeLabel}
	jobAnnotations = []string{minParallelismKey, syncCompletionsKey, elasticKey}
	// topologyRequests each turn on topology-aware scheduling for a pod template.
	topologyRequests = []string{requiredTopology, preferredTopology, unconstrainedTopology, sliceTopology, sliceConstraints}
	topologyKeys     = append([]string{sliceSize, podSetGroup}, topologyRequests...)

	queuePath = workload.LabelsPath.Field(queueLabel)
)

// writtenKey is a label or annotation that is, or looks meant to be, one of Kueue's.
type writtenKey struct {
	name, value string
	isLabel     bool
	// role is nil for a key on the job itself.
	role *workload.Role
	path manifest.Path
}

// writtenKeys lists those of the job and then of each pod template.
func writtenKeys(w *workload.Workload) []writtenKey {
	return *workload.Once(&w.Memo, func() (keys []writtenKey) {
		collect := func(role *workload.Role, base manifest.Path, field string, written map[string]string) {
			first := len(keys)
			for name, value := range written {
				if strings.HasPrefix(name, "kueue") || strings.HasPrefix(name, "queue.x-k8s.io/") {
					keys = append(keys, writtenKey{name, value, field == "labels", role, base.Field("metadata", field, name)})
				}
			}
			slices.SortFunc(keys[first:], func(a, b writtenKey) int { return cmp.Compare(a.name, b.name) })
		}
		if !w.InheritsLabels {
			collect(nil, manifest.Root, "labels", w.Labels)
		}
		collect(nil, manifest.Root, "annotations", w.Annotations)
		for _, role := range w.Roles {
			collect(role, role.TemplatePath, "labels", role.Template.Labels)
			collect(role, role.TemplatePath, "annotations", role.Template.Annotations)
		}
		return keys
	})
}

// topologyRequest returns the annotation by which a role asks for topology-aware scheduling, or "".
func topologyRequest(role *workload.Role) string {
	for _, key := range topologyRequests {
		if _, ok := role.Template.Annotations[key]; ok {
			return key
		}
	}
	return ""
}

func shortName(key string) string { return key[strings.LastIndexByte(key, '/')+1:] }
