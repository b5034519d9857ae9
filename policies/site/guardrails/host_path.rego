# METADATA
# description: A pod mounts only the host paths listed.
package guardrails.host_path

import data.guardrails.lib
import data.hpcpolicy.params
import data.hpcpolicy.workload

deny contains result if {
	is_array(params.hostPaths)
	some path, volumes in _volumes
	_entries(path) == []
	allowed := [entry.path | some entry in params.hostPaths]
	result := {
		"msg": sprintf("host path %q is not allowed here", [path]),
		"help": sprintf("the host paths allowed are: %s", [lib.choices(allowed)]),
		"path": [volumes[0].path, "hostPath", "path"],
	}
}

deny contains result if {
	some path, volumes in _volumes
	entries := _entries(path)
	entries != []
	every entry in entries {
		entry.readOnly
	}

	mounts := [mount | some volume in volumes; some mount in _writable_mounts(volume)]
	result := {
		"msg": sprintf("host path %q may only be mounted read-only", [path]),
		"help": "set readOnly: true on each mount of it",
		"path": mounts[0],
	}
}

_volumes[path] := [volume | some volume in workload.volumes; volume.hostPath.path == path] if {
	some path in {volume.hostPath.path | some volume in workload.volumes; is_string(volume.hostPath.path)}
}

_entries(path) := [entry |
	segments := _segments(path)
	not ".." in segments
	some entry in params.hostPaths
	prefix := _segments(entry.path)
	array.slice(segments, 0, count(prefix)) == prefix
]

_segments(path) := [segment | some segment in split(path, "/"); not segment in {"", "."}]

_writable_mounts(volume) := [[container.path, "volumeMounts", i] |
	some container in workload.containers
	_pod_spec(container) == _pod_spec(volume)
	some i, mount in container.volumeMounts
	mount.name == volume.name
	object.get(mount, "readOnly", false) != true
]

_pod_spec(part) := array.slice(part.path, 0, count(part.path) - 2)
