package guardrails.queue_required_test

import data.guardrails.fixtures
import data.guardrails.queue_required

_on := {"requireQueue": true}

_volcano := fixtures.volcano([[1, fixtures.plain]])

_kueue := {"kueue.x-k8s.io/queue-name": "physics"}

test_kueues_label_counts if {
	_denied(fixtures.job(1, fixtures.plain), _on) == {"metadata.labels"}
	_denied(fixtures.labelled(fixtures.job(1, fixtures.plain), _kueue), _on) == set()
}

test_volcanos_default_is_no_queue if {
	_denied(_volcano, _on) == {"spec.queue"}
	_denied(fixtures.amended(_volcano, {"queue": "default"}), _on) == {"spec.queue"}
	_denied(fixtures.amended(_volcano, {"queue": "physics"}), _on) == set()
}

test_kueues_label_does_nothing_for_a_volcano_job if _denied(fixtures.labelled(_volcano, _kueue), _on) == {"spec.queue"}

test_a_kueue_queue_may_be_called_default if {
	_denied(fixtures.labelled(fixtures.job(1, fixtures.plain), {"kueue.x-k8s.io/queue-name": "default"}), _on) == set()
}

test_a_run_policy_names_a_queue if {
	manifest := fixtures.amended(fixtures.mpi(1, fixtures.plain), {"runPolicy": {"schedulingPolicy": {"queue": "physics"}}})
	_denied(manifest, _on) == set()
}

_denied(manifest, params) := places if {
	results := queue_required.deny with input as manifest with data.hpcpolicy.params as params
	places := fixtures.places(results)
}
