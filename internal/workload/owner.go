package workload

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// IsJob reports whether an owner is of a kind that has an adapter, and so has a verdict of its own.
func IsJob(owner metav1.OwnerReference) bool {
	return APIOf(manifest.Identity{APIVersion: owner.APIVersion, Kind: owner.Kind}) != nil
}
