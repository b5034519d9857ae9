# METADATA
# description: A job names a queue.
package guardrails.queue_required

import data.hpcpolicy.params
import data.hpcpolicy.workload

deny contains object.union({"msg": "the job names no queue of its own, and one is required here"}, _advice) if {
	params.requireQueue

	# Volcano's webhook fills in its default, so a cluster cannot tell that from no queue.
	every queue in workload.queues {
		[queue.system, queue.name] == ["volcano", "default"]
	}
}

default _advice := {"path": ["metadata", "labels"], "help": "add the label kueue.x-k8s.io/queue-name, or name a Volcano queue"}

_advice := {"path": ["spec", "queue"], "help": "set spec.queue to a queue other than default"} if workload.kind == "VolcanoJob"

_advice := {"path": ["spec", "runPolicy", "schedulingPolicy", "queue"], "help": "set spec.runPolicy.schedulingPolicy.queue"} if {
	workload.kind == "AscendJob"
}
