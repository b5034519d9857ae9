package guardrails.max_pods_test

import data.guardrails.fixtures
import data.guardrails.max_pods

test_a_launcher_is_a_pod if {
	_denied(fixtures.mpi(3, fixtures.plain), {"maxPods": 4}) == set()
	_denied(fixtures.mpi(4, fixtures.plain), {"maxPods": 4}) == {"spec.mpiReplicaSpecs.Worker.replicas"}
}

test_completions_are_not_pods_at_once if {
	_denied(fixtures.amended(fixtures.job(4, fixtures.plain), {"completions": 1000}), {"maxPods": 4}) == set()
}

test_a_jobset_multiplies if {
	_denied(fixtures.jobset(3, {"parallelism": 2}), {"maxPods": 5}) == {"spec.replicatedJobs.0.replicas"}
}

_denied(manifest, params) := places if {
	results := max_pods.deny with input as manifest with data.hpcpolicy.params as params
	places := fixtures.places(results)
}
