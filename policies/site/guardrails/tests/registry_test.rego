package guardrails.registry_test

import data.guardrails.fixtures
import data.guardrails.registry

_allowed := {"registries": ["registry.example.com/hpc/", "mirror.example.com:5000", "docker.io/library/python", "docker.io/team"]}

test_allowed[image] if {
	some image in [
		"registry.example.com/hpc/solver:1", "registry.example.com/hpc:1", "registry.example.com/hpc/a/b@sha256:00",
		"mirror.example.com:5000/solver", "mirror.example.com:5000/solver:1@sha256:00",
		"python", "python:3", "library/python", "docker.io/python:3", "index.docker.io/library/python", "team/solver",
	]
	_denied(fixtures.job(1, fixtures.pod({"image": image})), _allowed) == set()
}

test_refused[image] if {
	some image in [
		"registry.example.com/hpc-test/solver", "registry.example.com.example.org/hpc/solver", "registry.example.com/solver",
		"mirror.example.com/solver", "mirror.example.com:50001/solver", "mirror.example.com:5000",
		"example.org/registry.example.com/hpc/solver", "python-slim", "localhost/team/solver", "team",
	]
	_denied(fixtures.job(1, fixtures.pod({"image": image})), _allowed) == {"spec.template.spec.containers.0.image"}
}

test_one_image_is_one_finding if {
	manifest := fixtures.volcano([[1, fixtures.plain], [1, fixtures.plain]])
	_denied(manifest, _allowed) == {"spec.tasks.0.template.spec.containers.0.image"}
}

test_images_outside_roles if {
	_denied(fixtures.train({"trainer": {"image": "other"}}), _allowed) == {"spec.trainer.image"}
	submitter := fixtures.ray({"submitterPodTemplate": fixtures.plain})
	_denied(submitter, _allowed) == {"spec.submitterPodTemplate.spec.containers.0.image"}
}

_denied(manifest, params) := places if {
	results := registry.deny with input as manifest with data.hpcpolicy.params as params
	places := fixtures.places(results)
}
