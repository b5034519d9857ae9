package volcano

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Queue is a warning wherever an admin can mend the queue.
var Queue = rule.Rule{
	ID:       "volcano-queue",
	Severity: rule.Warning,
	Summary:  "The job's Queue exists, is open, and has no children.",
	Why: "Volcano's webhook refuses the job; without that webhook it stays Pending. " +
		"Offline, a missing Queue is reported only if the file or the inventory holds other Queues, and never for `default`, which Volcano creates. " +
		"The queue `root` is an error. An MPIJob or PyTorchJob is checked if its schedulingPolicy names a queue.",
	Source: admissionSource,
	Kinds:  []workload.Kind{workload.VolcanoJob, workload.MPIJob, workload.PyTorchJob},
	Check: func(p *rule.Pass) {
		name, at := p.Workload.VolcanoQueue()
		if name == "" || p.Updating() {
			return
		}
		if p.Workload.Volcano == nil && !p.Inventory.Serves(p.Context, inventory.VolcanoQueue) {
			return
		}
		if name == rootQueue && p.Workload.Volcano != nil {
			p.Reportf(at, "the root queue takes no jobs").As(rule.Error).Helpf("use a queue that has no children")
			return
		}
		switch found := p.Get(inventory.VolcanoQueue, name); {
		case found.Status == inventory.Absent || found.Status == inventory.NotAmongInputs && name != "default":
			var names []string
			for _, other := range p.List(inventory.VolcanoQueue) {
				names = append(names, other.Name)
			}
			where := "in the cluster"
			if found.Status == inventory.NotAmongInputs {
				where = "among the inputs"
			}
			p.Reportf(at, "there is no Queue %q %s%s", name, where, suggest.Hint(name, names)).Helpf("create it, or name one that exists")
		case found.Status == inventory.Found:
			if q := manifest.View[queue](found.Object); q != nil && q.Status.State != "" && q.Status.State != "Open" {
				p.Reportf(at, "Queue %q is %s, and takes no jobs", name, q.Status.State).Helpf("have it opened, or use another")
			} else if child := childOf(p, name); child != "" {
				p.Reportf(at, "Queue %q has children, and so takes no jobs", name).Helpf("use one of them, such as %q", child)
			}
		}
	},
}

const rootQueue = "root"

// queue is the part of a Volcano Queue that rules read.
type queue struct {
	Spec struct {
		Parent     string              `json:"parent"`
		Capability corev1.ResourceList `json:"capability"`
	} `json:"spec"`
	Status struct {
		State string `json:"state"`
	} `json:"status"`
}

func childOf(p *rule.Pass, parent string) string {
	for _, object := range p.List(inventory.VolcanoQueue) {
		if q := manifest.View[queue](object); q != nil && q.Spec.Parent == parent {
			return object.Name
		}
	}
	return ""
}
