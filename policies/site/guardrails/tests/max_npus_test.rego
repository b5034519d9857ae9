package guardrails.max_npus_test

import data.guardrails.fixtures
import data.guardrails.max_npus

_eight := fixtures.holding({"huawei.com/Ascend910": 8})

test_the_cap_itself_passes if _denied(fixtures.job(2, _eight), {"maxNPUs": 16}) == set()

test_roles_add_up_and_the_largest_is_blamed if {
	_denied(fixtures.volcano([[1, _eight], [2, _eight]]), {"maxNPUs": 16}) == {"spec.tasks.1.replicas"}
}

test_zero_forbids_npus if _denied(fixtures.job(1, _eight), {"maxNPUs": 0}) == {"spec.parallelism"}

test_gpus_are_not_counted if _denied(fixtures.job(9, fixtures.holding({"nvidia.com/gpu": 8})), {"maxNPUs": 0}) == set()

test_the_excess_is_measured if {
	some result in max_npus.deny with input as fixtures.mpi(3, _eight) with data.hpcpolicy.params as {"maxNPUs": 16}
	result.excess == 8
	result.msg == "the job asks for 24 NPUs, and the most allowed here is 16"
}

_denied(manifest, params) := places if {
	results := max_npus.deny with input as manifest with data.hpcpolicy.params as params
	places := fixtures.places(results)
}
