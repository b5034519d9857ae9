package guardrails.vni_test

import data.guardrails.fixtures
import data.guardrails.vni

_on := {"requireVNI": true}

_annotated(value) := object.union(
	fixtures.job(2, fixtures.holding({"smarter-devices/cxi0": 1})),
	{"metadata": {"annotations": {"vni": value}}},
)

test_a_new_vni_or_a_claim_counts[value] if {
	some value in ["true", "team-claim"]
	_denied(_annotated(value), _on) == set()
}

test_switching_it_off_does_not[value] if {
	some value in ["", "False"]
	_denied(_annotated(value), _on) == {"metadata.annotations.vni"}
}

test_a_job_off_slingshot_is_exempt if _denied(fixtures.job(2, fixtures.plain), _on) == set()

_denied(manifest, params) := places if {
	results := vni.deny with input as manifest with data.hpcpolicy.params as params
	places := fixtures.places(results)
}
