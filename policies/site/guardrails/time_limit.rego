# METADATA
# description: A job limits how long it runs.
package guardrails.time_limit

import data.hpcpolicy.params
import data.hpcpolicy.workload

deny contains result if {
	_required
	path := _job_paths[workload.kind]
	not _limits(path)
	not _every_role_limited
	result := {
		"msg": "the job has no limit on how long it runs, and one is required here",
		"help": sprintf("set %s", [concat(".", path)]),
		"path": path,
	}
}

# These kinds have no deadline of their own.
deny contains result if {
	_required
	workload.kind in {"VolcanoJob", "JobSet"}
	paths := [_role_path(role) | some role in workload.roles; not _role_limited(role)]
	result := {
		"msg": "the job has no limit on how long it runs, and one is required here",
		"help": "set activeDeadlineSeconds here, and in every other role",
		"path": paths[0],
	}
}

_job_paths := {
	"Job": ["spec", "activeDeadlineSeconds"],
	"RayJob": ["spec", "activeDeadlineSeconds"],
	"TrainJob": ["spec", "activeDeadlineSeconds"],
	"MPIJob": ["spec", "runPolicy", "activeDeadlineSeconds"],
	"PyTorchJob": ["spec", "runPolicy", "activeDeadlineSeconds"],
	"AscendJob": ["spec", "runPolicy", "activeDeadlineSeconds"],
}

_required if {
	params.requireTimeLimit
	not _limited_by_kueue
}

_limited_by_kueue if {
	workload.queues[0].system == "kueue"
	regex.match(`^0*[1-9][0-9]*$`, input.metadata.labels["kueue.x-k8s.io/max-exec-time-seconds"])
}

_limits(path) if object.get(input, path, 0) > 0

_every_role_limited if {
	workload.roles != []
	every role in workload.roles {
		_role_limited(role)
	}
}

_role_limited(role) if role.replicas == 0

_role_limited(role) if role.template.spec.activeDeadlineSeconds > 0

_role_limited(role) if _limits(_role_path(role))

_role_path(role) := array.concat(role.path, ["template", "spec", "activeDeadlineSeconds"])
