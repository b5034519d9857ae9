# METADATA
# description: A role of several pods says how they are spread.
package guardrails.spread

import data.hpcpolicy.params
import data.hpcpolicy.workload

deny contains result if {
	params.requireSpread
	some role in workload.roles
	role.replicas > 1
	not _is_spread(role.template)
	result := {
		"msg": sprintf("nothing spreads the %v pods of role %q, and that is required here", [role.replicas, role.name]),
		"help": "add topologySpreadConstraints, or a podAntiAffinity",
		"path": [role.template_path, "spec", "topologySpreadConstraints"],
	}
}

_is_spread(template) if template.spec.topologySpreadConstraints[0]

_is_spread(template) if {
	some terms in template.spec.affinity.podAntiAffinity
	terms[0]
}
