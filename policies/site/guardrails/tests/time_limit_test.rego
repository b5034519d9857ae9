package guardrails.time_limit_test

import data.guardrails.fixtures
import data.guardrails.time_limit

_on := {"requireTimeLimit": true}

_limited := fixtures.with_spec({"activeDeadlineSeconds": 60})

test_the_job_has_a_deadline if {
	manifest := fixtures.mpi(2, fixtures.plain)
	_denied(manifest, _on) == {"spec.runPolicy.activeDeadlineSeconds"}
	_denied(fixtures.amended(manifest, {"runPolicy": {"activeDeadlineSeconds": 60}}), _on) == set()
}

test_every_role_needs_one if {
	_denied(fixtures.volcano([[1, _limited], [2, _limited], [0, fixtures.plain]]), _on) == set()
	manifest := fixtures.volcano([[1, _limited], [2, fixtures.plain], [2, fixtures.plain]])
	_denied(manifest, _on) == {"spec.tasks.1.template.spec.activeDeadlineSeconds"}
}

test_a_jobsets_jobs_have_one if {
	_denied(fixtures.jobset(1, {"activeDeadlineSeconds": 60}), _on) == set()
	_denied(fixtures.jobset(1, {}), _on) == {"spec.replicatedJobs.0.template.spec.activeDeadlineSeconds"}
}

test_kueues_limit_needs_a_queue if {
	manifest := fixtures.labelled(fixtures.job(1, fixtures.plain), {"kueue.x-k8s.io/max-exec-time-seconds": "60"})
	_denied(manifest, _on) == {"spec.activeDeadlineSeconds"}
	_denied(fixtures.labelled(manifest, {"kueue.x-k8s.io/queue-name": "physics"}), _on) == set()
}

test_no_roles_is_no_limit if _denied(fixtures.train({}), _on) == {"spec.activeDeadlineSeconds"}

test_a_deployment_is_exempt if _denied(fixtures.deployment(fixtures.holding({"huawei.com/Ascend910": 1})), _on) == set()

_denied(manifest, params) := places if {
	results := time_limit.deny with input as manifest with data.hpcpolicy.params as params
	places := fixtures.places(results)
}
