package guardrails.privileged_test

import data.guardrails.fixtures
import data.guardrails.privileged

_on := {"forbidPrivileged": true}

test_init_containers_count if {
	template := fixtures.with_spec({"initContainers": [{"name": "setup", "securityContext": {"privileged": true}}]})
	_denied(fixtures.job(1, template), _on) == {"spec.template.spec.initContainers.0.securityContext.privileged"}
}

test_false_passes if _denied(fixtures.job(1, fixtures.pod({"securityContext": {"privileged": false}})), _on) == set()

_denied(manifest, params) := places if {
	results := privileged.deny with input as manifest with data.hpcpolicy.params as params
	places := fixtures.places(results)
}
