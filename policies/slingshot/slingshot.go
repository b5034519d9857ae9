// Package slingshot holds the rules about HPE Slingshot: CXI devices and private networks.
// The rule that a container has the device it needs is also a mutator, so it is in package mutators.
package slingshot

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("slingshot", "Jobs on an HPE Slingshot fabric: the CXI devices that libfabric needs, and the annotation that asks for a private network (a VNI).", examples,
	&RequestLimit, &DeviceMismatch, &Uneven, &Unused, &VNIPlacement, &VNIFalse, &VNIGracePeriod,
)
