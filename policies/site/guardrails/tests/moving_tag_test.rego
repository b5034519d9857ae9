package guardrails.moving_tag_test

import data.guardrails.fixtures
import data.guardrails.moving_tag

_moving := {"movingTags": ["latest", "nightly*"]}

test_moving[image] if {
	some image in ["app", "app:latest", "app:nightly-cuda", "registry.example.com:5000/app"]
	_denied(fixtures.job(2, fixtures.pod({"image": image})), _moving) == {"spec.template.spec.containers.0.image"}
}

test_fixed[image] if {
	some image in ["app:1.4", "app:latest@sha256:00", "registry.example.com:5000/app:1.4", "latest:1"]
	_denied(fixtures.job(2, fixtures.pod({"image": image})), _moving) == set()
}

test_one_pod_may_use_any_tag if _denied(fixtures.job(1, fixtures.pod({"image": "app"})), _moving) == set()

test_a_star_asks_for_digests if count(_denied(fixtures.job(2, fixtures.plain), {"movingTags": ["*"]})) == 1

_denied(manifest, params) := places if {
	results := moving_tag.deny with input as manifest with data.hpcpolicy.params as params
	places := fixtures.places(results)
}
