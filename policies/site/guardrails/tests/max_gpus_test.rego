package guardrails.max_gpus_test

import data.guardrails.fixtures
import data.guardrails.max_gpus

_gpus := {"limits": {"nvidia.com/gpu": "4"}}

test_quantities_are_read_as_numbers if {
	manifest := fixtures.mpi(3, fixtures.pod({"resources": _gpus}))
	_denied(manifest, {"maxGPUs": 12}) == set()
	_denied(manifest, {"maxGPUs": 11}) == {"spec.mpiReplicaSpecs.Worker.replicas"}
}

test_an_init_container_holds_devices_too if {
	template := fixtures.with_spec({"initContainers": [{"name": "warm", "resources": _gpus}]})
	_denied(fixtures.job(1, template), {"maxGPUs": 3}) == {"spec.parallelism"}
}

test_a_train_job_counts_its_nodes if {
	manifest := fixtures.train({"trainer": {"numNodes": 2, "resourcesPerNode": _gpus}})
	_denied(manifest, {"maxGPUs": 8}) == set()
	_denied(manifest, {"maxGPUs": 7}) == {"spec.trainer.numNodes"}
}

test_a_huge_total_does_not_wrap_round if {
	template := fixtures.holding({"nvidia.com/gpu": "4611686018427387904"})
	_denied(fixtures.job(4, template), {"maxGPUs": 8}) == {"spec.parallelism"}
}

_denied(manifest, params) := places if {
	results := max_gpus.deny with input as manifest with data.hpcpolicy.params as params
	places := fixtures.places(results)
}
