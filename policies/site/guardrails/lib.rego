# METADATA
# description: What several guardrails share.
package guardrails.lib

import data.hpcpolicy.workload

# METADATA
# description: Whether a name matches one of some patterns.
matches(patterns, name) if {
	some pattern in patterns
	glob.match(pattern, null, name)
}

# METADATA
# description: The end of a message that lists what is allowed.
# scope: document
choices(allowed) := concat(", ", allowed) if count(allowed) > 0

choices([]) := "none"

# METADATA
# description: Each image with the first place that names it, since one change mends all.
images[image] := paths[0] if {
	some image in {container.image | some container in workload.containers; is_string(container.image)}
	image != ""
	paths := [[container.path, "image"] | some container in workload.containers; container.image == image]
}

# METADATA
# description: The result for a total above its cap. It points at the role with the largest share.
over_cap(noun, total, cap, shares) := result if {
	total > cap
	result := {
		"msg": sprintf("the job asks for %v %s, and the most allowed here is %v", [total, noun, cap]),
		"help": "make the job smaller, or ask the cluster's admins for an exception",
		"path": _largest(shares),
		"excess": total - cap,
	}
}

# METADATA
# description: How many devices of a kind each role holds.
device_shares(kind) := [(role.replicas * role.pod_devices[kind]) | some role in workload.roles]

_largest([]) := ["spec", "trainer", "numNodes"]

_largest(shares) := paths[0] if {
	most := max(shares)
	paths := [workload.roles[i].replicas_path | some i, share in shares; share == most]
}
