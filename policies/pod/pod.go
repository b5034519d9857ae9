// Package pod holds the rules about pod templates, whatever kind of job holds them.
package pod

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("pod", "Faults in a pod template that surface only when a controller tries to create the pod, and shared memory.", examples,
	&ExtendedResource, &RequestOverLimit, &ResourceName, &Hugepages, &ClaimUndeclared,
	&QuantityUnit, &DeviceMisspelt, &LimitRange, &ResourceQuota,
	&VolumeUndeclared, &VolumeSource, &EmptyDirMedium, &SubPath,
	&Duplicate, &NameOrImage, &InvalidValue, &Port, &Env, &Probe, &Privilege, &Placement,
	&ShmExceedsMemory, &ShmUnreserved, &ShmNotMemory, &ShmMissing,
)
