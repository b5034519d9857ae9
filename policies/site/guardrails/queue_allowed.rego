# METADATA
# description: A job names only the queues listed.
package guardrails.queue_allowed

import data.guardrails.lib
import data.hpcpolicy.params
import data.hpcpolicy.workload

deny contains result if {
	allowed := params.queues
	some queue in workload.queues
	not lib.matches(allowed, queue.name)
	not _reported_as_missing(queue)
	result := {
		"msg": sprintf("queue %q is not one that this namespace may use", [queue.name]),
		"help": sprintf("the queues allowed are: %s", [lib.choices(allowed)]),
		"path": queue.path,
	}
}

_reported_as_missing(queue) if {
	params.requireQueue
	count(workload.queues) == 1
	[queue.system, queue.name] == ["volcano", "default"]
}
