package settings

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
)

// Kueue describes the site's Kueue install.
type Kueue struct {
	Kinds                      []KueueKind `json:"kinds" doc:"The kinds that Kueue manages, which are suspended on creation. Add PyTorchJob if that integration is on."`
	NamespaceSelector          Selector    `json:"namespaceSelector" doc:"The namespaces that Kueue manages (its managedJobsNamespaceSelector), written as for kubectl --selector."`
	ManageJobsWithoutQueueName bool        `json:"manageJobsWithoutQueueName" doc:"Whether Kueue's setting of that name is on."`
	ExcludeResourcePrefixes    []string    `json:"excludeResourcePrefixes" doc:"Resources that need no quota: Kueue's setting of that name, and any that it transforms into others."`
}

func defaultKueue() Kueue {
	notSystem, _ := labels.Parse("kubernetes.io/metadata.name notin (kube-system,kueue-system)") // It is valid.
	return Kueue{
		// Recent releases ship with PyTorchJob off, and a job suspended in vain never starts.
		Kinds:             []KueueKind{"Job", "JobSet", "MPIJob", "RayJob", "TrainJob"},
		NamespaceSelector: Selector{notSystem},
	}
}

// KueueKind is a kind of job that Kueue can suspend.
type KueueKind string

// Values lists the legal values.
func (KueueKind) Values() []string {
	return []string{"Job", "JobSet", "MPIJob", "PyTorchJob", "RayJob", "TrainJob"}
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *KueueKind) UnmarshalText(text []byte) error {
	if !slices.Contains(k.Values(), string(text)) {
		return fmt.Errorf("%q is not a kind that Kueue can suspend; use %s", text, strings.Join(k.Values(), ", "))
	}
	*k = KueueKind(text)
	return nil
}

// Selector is a label selector in kubectl's syntax. The empty one selects everything.
type Selector struct{ labels.Selector }

// MarshalText implements encoding.TextMarshaler.
func (s Selector) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Selector) UnmarshalText(text []byte) (err error) {
	if s.Selector, err = labels.Parse(string(text)); err != nil {
		return fmt.Errorf("%q is not a label selector: %w", text, err)
	}
	return nil
}
