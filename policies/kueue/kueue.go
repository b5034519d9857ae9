// Package kueue holds the rules for jobs that wait in a Kueue queue.
package kueue

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("kueue",
	"Kueue accepts a job that it can never admit and leaves it suspended, with the reason on a Workload object or nowhere. "+
		"These rules check a job's Kueue labels and annotations, and the job against its LocalQueue, ClusterQueue and flavors where those are known. "+
		"A fault that an admin can mend by changing a queue is a warning.",
	examples,
	&LabelValue, &TASInvalid, &RayCluster,
	&QueueAnnotation, &LabelMisplaced, &KeyMisspelt, &LegacyAnnotation, &OnVolcano, &SuspendedUnqueued, &ManagedBy,
	&TASMisplaced, &TASVersusSpread, &NoRequests,
	&UnknownQueue, &QueueStopped, &NoNamespaceSelector, &NamespaceNotSelected, &UnknownFlavor,
	&UncoveredResource, &FlavorMismatch, &OverQuota,
)
