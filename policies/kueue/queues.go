package kueue

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// The queue types hold only what the rules read. They fit v1beta1 and v1beta2, and pass over newer fields.

type localQueue struct {
	Spec struct {
		ClusterQueue string `json:"clusterQueue"`
		StopPolicy   string `json:"stopPolicy"`
	} `json:"spec"`
}

type clusterQueue struct {
	Spec struct {
		// Cohort became CohortName in v1beta2.
		Cohort            string                `json:"cohort"`
		CohortName        string                `json:"cohortName"`
		NamespaceSelector *metav1.LabelSelector `json:"namespaceSelector"`
		ResourceGroups    []resourceGroup       `json:"resourceGroups"`
		StopPolicy        string                `json:"stopPolicy"`
	} `json:"spec"`
}

type resourceGroup struct {
	CoveredResources []corev1.ResourceName `json:"coveredResources"`
	Flavors          []flavorQuotas        `json:"flavors"`
}

type flavorQuotas struct {
	Name      string `json:"name"`
	Resources []struct {
		Name           corev1.ResourceName `json:"name"`
		NominalQuota   resource.Quantity   `json:"nominalQuota"`
		BorrowingLimit *resource.Quantity  `json:"borrowingLimit"`
	} `json:"resources"`
}

type resourceFlavor struct {
	Spec struct {
		NodeLabels   map[string]string   `json:"nodeLabels"`
		NodeTaints   []corev1.Taint      `json:"nodeTaints"`
		Tolerations  []corev1.Toleration `json:"tolerations"`
		TopologyName string              `json:"topologyName"`
	} `json:"spec"`
}

func (c *clusterQueue) covers(name corev1.ResourceName) bool {
	return slices.ContainsFunc(c.Spec.ResourceGroups, func(group resourceGroup) bool { return slices.Contains(group.CoveredResources, name) })
}

// ceiling is the most of a resource that a flavor can ever give. What a cohort can lend is not known,
// so without a borrowing limit a queue in one has no ceiling.
func (c *clusterQueue) ceiling(flavor *flavorQuotas, name corev1.ResourceName) (most resource.Quantity, bounded bool) {
	for _, quota := range flavor.Resources {
		if quota.Name != name {
			continue
		}
		most = quota.NominalQuota.DeepCopy()
		if c.Spec.Cohort == "" && c.Spec.CohortName == "" {
			return most, true
		}
		if quota.BorrowingLimit != nil {
			most.Add(*quota.BorrowingLimit)
			return most, true
		}
	}
	return most, false
}

// queues is the way from a job to its quota, as far as it could be followed.
type queues struct {
	// name is the LocalQueue's, or "" if the job is not waiting for one.
	name                       string
	localLookup, clusterLookup inventory.Result
	local                      *localQueue
	cluster                    *clusterQueue
	flavors                    map[string]inventory.Result
}

func queuesOf(p *rule.Pass) *queues {
	return workload.Once(&p.Memo, func() (q queues) {
		if q.name = queueName(p); q.name == "" {
			return q
		}
		if q.localLookup = p.Get(inventory.LocalQueue, q.name); q.localLookup.Status == inventory.Found {
			q.local = manifest.View[localQueue](q.localLookup.Object)
		}
		if q.local != nil && q.local.Spec.ClusterQueue != "" {
			q.clusterLookup = p.Get(inventory.ClusterQueue, q.local.Spec.ClusterQueue)
			q.cluster = manifest.View[clusterQueue](q.clusterLookup.Object)
		}
		return q
	})
}

func queueName(p *rule.Pass) string {
	w := p.Workload
	name := w.Labels[queueLabel]
	// In a cluster, Kueue has already written the default queue into the label.
	if name == "" && (p.Request != nil || namesQueueWrongly(w)) || w.Ray != nil && len(w.Ray.ClusterSelector) > 0 || !isWaiting(p) || !isKueues(p) {
		return ""
	}
	if name == "" {
		if found := p.Get(inventory.LocalQueue, defaultQueue); found.Status == inventory.Found &&
			(p.Object.SharesFile(found.Object) || w.Namespace != "" && found.Object.Namespace == w.Namespace) {
			return defaultQueue
		}
	}
	if !isQueueName(name) {
		return ""
	}
	return name
}

// flavor looks a ResourceFlavor up once for all the rules.
func (q *queues) flavor(p *rule.Pass, name string) inventory.Result {
	result, ok := q.flavors[name]
	if !ok {
		if q.flavors == nil {
			q.flavors = make(map[string]inventory.Result)
		}
		result = p.Get(inventory.ResourceFlavor, name)
		q.flavors[name] = result
	}
	return result
}

// absence says how an object is missing, or is "" if it is there or may be.
func absence(result inventory.Result) string {
	switch result.Status {
	case inventory.Absent:
		return "does not exist"
	case inventory.NotAmongInputs:
		return "is not among the inputs"
	default:
		return ""
	}
}

// didYouMean is a hint at a known object of a similar name, or "".
func didYouMean(p *rule.Pass, kind inventory.Kind, name string) string {
	var names []string
	for _, object := range p.List(kind) {
		names = append(names, object.Name)
	}
	return suggest.Hint(name, names)
}
