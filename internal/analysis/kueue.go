package analysis

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// KueuePrefix begins each of Kueue's labels and annotations.
const KueuePrefix = "kueue.x-k8s.io/"

// QueueLabel names a job's LocalQueue.
const QueueLabel = KueuePrefix + "queue-name"

// IsChild reports whether another controller made the job and may be the one that Kueue starts and
// stops. Kueue can be taught new kinds of parent, so only a CronJob is known not to be one.
func IsChild(w *workload.Workload) bool {
	owner := metav1.GetControllerOfNoCopy(w)
	return owner != nil && owner.Kind != "CronJob"
}

// Unsubmitted reports whether the job is in a file, and was not exported from a cluster.
func Unsubmitted(p *rule.Pass) bool {
	return p.Request == nil && p.Workload.UID == "" && p.Workload.ResourceVersion == ""
}

// KueueBuiltWorkload reports whether Kueue already holds a copy of the job's pods, and would end
// the job as out of sync if they changed.
func KueueBuiltWorkload(w *workload.Workload) bool {
	const prebuilt = KueuePrefix + "prebuilt-workload-name"
	return w.Labels[prebuilt] != "" || w.Annotations[prebuilt] != "" || w.Labels[KueuePrefix+"multikueue-origin"] != ""
}

// KueueManages reports whether Kueue will take the job from its queue and start it.
func KueueManages(p *rule.Pass) bool {
	w := p.Workload
	if w.Labels[QueueLabel] == "" || IsChild(w) || w.Ray != nil && len(w.Ray.ClusterSelector) > 0 {
		return false
	}
	return slices.Contains(p.Settings.Kueue.Kinds, settings.KueueKind(w.Kind)) && KueueWatchesNamespace(p)
}

type kueueWatches bool

// KueueWatchesNamespace reports whether Kueue is installed and manages the job's namespace.
func KueueWatchesNamespace(p *rule.Pass) bool {
	return bool(*workload.Once(&p.Memo, func() kueueWatches {
		if !p.Inventory.Serves(p.Context, inventory.LocalQueue) {
			return false
		}
		selected, known := SelectsNamespace(p, p.Settings.Kueue.NamespaceSelector)
		// A doubt must not suspend or deny a job, but it need not silence the linter's advice.
		return kueueWatches(selected && (known || p.Request == nil))
	}))
}

// SelectsNamespace matches a selector against the namespace of the object being checked.
// A requirement that cannot be judged counts as met, and then known is false.
func SelectsNamespace(p *rule.Pass, selector labels.Selector) (selected, known bool) {
	requirements, selectable := selector.Requirements()
	if !selectable {
		return false, true
	}
	name, known := p.Object.Namespace, true
	for _, requirement := range requirements {
		var has labels.Set
		if requirement.Key() == corev1.LabelMetadataName {
			// A job with no namespace gets one from kubectl; only a list of those allowed leaves a doubt.
			if has = (labels.Set{corev1.LabelMetadataName: name}); name == "" {
				known = known && requirement.Matches(has)
				continue
			}
		} else if namespace := NamespaceOf(p); namespace != nil {
			has = namespace.Labels
		} else {
			known = false
			continue
		}
		if !requirement.Matches(has) {
			return false, true
		}
	}
	return true, known
}

// NamespaceOf returns the Namespace of the object being checked, or nil if it is not known.
func NamespaceOf(p *rule.Pass) *metav1.PartialObjectMetadata {
	if p.Object.Namespace == "" {
		return nil
	}
	return manifest.View[metav1.PartialObjectMetadata](p.Get(inventory.Namespace, p.Object.Namespace).Object)
}
