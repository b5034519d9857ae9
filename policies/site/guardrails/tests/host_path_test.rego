package guardrails.host_path_test

import data.guardrails.fixtures
import data.guardrails.host_path

_allowed := {"hostPaths": [{"path": "/usr/local/Ascend/driver", "readOnly": true}, {"path": "/scratch/"}]}

_mounting(path, read_only) := object.union(
	fixtures.pod({"volumeMounts": [{"name": "host", "mountPath": "/host", "readOnly": read_only}]}),
	{"spec": {"volumes": [{"name": "host", "hostPath": {"path": path}}]}},
)

test_allowed[path] if {
	some path in ["/usr/local/Ascend/driver", "/usr/local/Ascend/driver/lib64/", "/scratch", "//scratch/./a..b"]
	_denied(fixtures.job(1, _mounting(path, true)), _allowed) == set()
}

test_refused[path] if {
	some path in ["/", "/usr/local", "/scratch2", "/scratch/../etc"]
	_denied(fixtures.job(1, _mounting(path, true)), _allowed) == {"spec.template.spec.volumes.0.hostPath.path"}
}

test_read_only_is_asked_only_where_listed if {
	_denied(fixtures.job(1, _mounting("/scratch", false)), _allowed) == set()
	writable := fixtures.job(1, _mounting("/usr/local/Ascend/driver", false))
	_denied(writable, _allowed) == {"spec.template.spec.containers.0.volumeMounts.0"}
}

test_a_volumes_name_holds_within_its_role if {
	manifest := fixtures.volcano([[1, _mounting("/usr/local/Ascend/driver", true)], [1, _mounting("/scratch", false)]])
	_denied(manifest, _allowed) == set()
}

test_an_empty_list_allows_none if count(_denied(fixtures.job(1, _mounting("/scratch", true)), {"hostPaths": []})) == 1

test_a_train_jobs_overrides_are_read if {
	manifest := fixtures.train({"podTemplateOverrides": [_mounting("/etc", true)]})
	_denied(manifest, _allowed) == {"spec.podTemplateOverrides.0.spec.volumes.0.hostPath.path"}
}

_denied(manifest, params) := places if {
	results := host_path.deny with input as manifest with data.hpcpolicy.params as params
	places := fixtures.places(results)
}
