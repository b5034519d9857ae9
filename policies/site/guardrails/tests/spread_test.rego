package guardrails.spread_test

import data.guardrails.fixtures
import data.guardrails.spread

_on := {"requireSpread": true}

test_only_roles_of_several_pods if {
	_denied(fixtures.mpi(1, fixtures.plain), _on) == set()
	_denied(fixtures.mpi(2, fixtures.plain), _on) == {"spec.mpiReplicaSpecs.Worker.template.spec.topologySpreadConstraints"}
}

test_a_constraint_or_an_anti_affinity_counts if {
	term := {"topologyKey": "kubernetes.io/hostname"}
	_denied(fixtures.job(2, fixtures.with_spec({"topologySpreadConstraints": [term]})), _on) == set()
	apart := {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
	_denied(fixtures.job(2, fixtures.with_spec({"affinity": apart})), _on) == set()
}

test_empty_lists_do_not if {
	template := fixtures.with_spec({"topologySpreadConstraints": [], "affinity": {"podAntiAffinity": {}}})
	count(_denied(fixtures.job(2, template), _on)) == 1
}

_denied(manifest, params) := places if {
	results := spread.deny with input as manifest with data.hpcpolicy.params as params
	places := fixtures.places(results)
}
