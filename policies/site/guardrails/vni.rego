# METADATA
# description: A job that holds a Slingshot device asks for a private VNI.
package guardrails.vni

import data.hpcpolicy.params
import data.hpcpolicy.workload

deny contains result if {
	params.requireVNI
	workload.devices.cxi > 0
	not _asks_for_vni
	result := {
		"msg": "the job holds a Slingshot device with no private VNI, and one is required here",
		"help": `annotate the job itself with vni: "true", or with the name of a VniClaim`,
		"path": ["metadata", "annotations", "vni"],
	}
}

_asks_for_vni if {
	is_string(input.metadata.annotations.vni)
	not lower(input.metadata.annotations.vni) in {"", "false", "no"}
}
