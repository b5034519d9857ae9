// Package inventory answers a rule's questions about objects other than the one being checked.
package inventory

import (
	"context"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// Kind is a kind of object that rules may ask for, in any of its versions.
type Kind struct {
	Group, Name, Resource string
	Namespaced            bool
}

// The kinds that rules may ask for. The webhook's RBAC grants these and no others.
var (
	ConfigMap      = Kind{"", "ConfigMap", "configmaps", true}
	Service        = Kind{"", "Service", "services", true}
	Namespace      = Kind{"", "Namespace", "namespaces", false}
	ResourceQuota  = Kind{"", "ResourceQuota", "resourcequotas", true}
	LimitRange     = Kind{"", "LimitRange", "limitranges", true}
	VolcanoQueue   = Kind{"scheduling.volcano.sh", "Queue", "queues", false}
	LocalQueue     = Kind{"kueue.x-k8s.io", "LocalQueue", "localqueues", true}
	ClusterQueue   = Kind{"kueue.x-k8s.io", "ClusterQueue", "clusterqueues", false}
	ResourceFlavor = Kind{"kueue.x-k8s.io", "ResourceFlavor", "resourceflavors", false}

	Kinds = []Kind{ConfigMap, Service, Namespace, ResourceQuota, LimitRange, VolcanoQueue, LocalQueue, ClusterQueue, ResourceFlavor}
)

// KindOf returns the inventory kind of an object, if it has one.
func KindOf(id manifest.Identity) (Kind, bool) {
	for _, kind := range Kinds {
		if kind.Name == id.Kind && kind.Group == id.Group() {
			return kind, true
		}
	}
	return Kind{}, false
}

// Status is how a look-up ended.
type Status uint8

// The outcomes of a look-up.
const (
	// Unknown: the look-up failed, or nothing of that kind is among the inputs. It never denies.
	Unknown Status = iota
	Found
	// Absent: the cluster says that there is no such object.
	Absent
	// NotAmongInputs: the file or --inventory holds objects of that kind, but not this one.
	NotAmongInputs
	// Elsewhere: the inputs hold it only in another namespace. Result.Object is that one.
	Elsewhere
)

// Result is the answer to Get. Read Object with manifest.View.
type Result struct {
	Status Status
	Object *manifest.Object
}

// Inventory is a cluster, or the files being linted. Offline, an empty namespace on either side
// matches any, since kubectl may be given one.
type Inventory interface {
	Get(ctx context.Context, kind Kind, namespace, name string) Result
	// List returns the objects known to exist. A short list proves nothing.
	List(ctx context.Context, kind Kind, namespace string) []*manifest.Object
	// Serves is false only if a cluster is known not to serve the kind.
	Serves(ctx context.Context, kind Kind) bool
}

// None knows nothing.
type None struct{}

// Get answers Unknown.
func (None) Get(context.Context, Kind, string, string) Result { return Result{} }

// List finds nothing.
func (None) List(context.Context, Kind, string) []*manifest.Object { return nil }

// Serves assumes that the kind is served.
func (None) Serves(context.Context, Kind) bool { return true }
