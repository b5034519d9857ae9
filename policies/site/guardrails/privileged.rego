# METADATA
# description: No container is privileged.
package guardrails.privileged

import data.hpcpolicy.params
import data.hpcpolicy.workload

deny contains result if {
	params.forbidPrivileged
	some container in workload.containers
	container.securityContext.privileged == true
	result := {
		"msg": sprintf("container %q is privileged, which is not allowed here", [object.get(container, "name", "")]),
		"help": "remove privileged, and ask for devices as resources",
		"path": [container.path, "securityContext", "privileged"],
	}
}
