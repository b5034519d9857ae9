package guardrails.queue_allowed_test

import data.guardrails.fixtures
import data.guardrails.queue_allowed

_physics := {"queues": ["physics-*"]}

_volcano := fixtures.volcano([[1, fixtures.plain]])

test_patterns_match_whole_names if {
	_denied(fixtures.amended(_volcano, {"queue": "physics-a.b"}), _physics) == set()
	_denied(fixtures.amended(_volcano, {"queue": "astrophysics-a"}), _physics) == {"spec.queue"}
}

test_an_allowed_queue_does_not_cover_a_second_one if {
	manifest := fixtures.amended(fixtures.mpi(1, fixtures.plain), {"runPolicy": {"schedulingPolicy": {"queue": "biology"}}})
	labelled := fixtures.labelled(manifest, {"kueue.x-k8s.io/queue-name": "physics-a"})
	_denied(labelled, _physics) == {"spec.runPolicy.schedulingPolicy.queue"}
}

test_a_templates_annotation_names_a_queue if {
	template := object.union(fixtures.plain, {"metadata": {"annotations": {"scheduling.volcano.sh/queue-name": "biology"}}})
	_denied(fixtures.job(1, template), _physics) == {"spec.template.metadata.annotations.scheduling.volcano.sh/queue-name"}
}

test_no_queue_passes if _denied(fixtures.job(1, fixtures.plain), _physics) == set()

test_volcanos_default_is_reported_once if {
	_denied(_volcano, _physics) == {"spec.queue"}
	_denied(_volcano, object.union(_physics, {"requireQueue": true})) == set()
}

_denied(manifest, params) := places if {
	results := queue_allowed.deny with input as manifest with data.hpcpolicy.params as params
	places := fixtures.places(results)
}
