# METADATA
# description: Images come from the registries listed.
package guardrails.registry

import data.guardrails.lib
import data.hpcpolicy.params

deny contains result if {
	allowed := params.registries
	some image, path in lib.images
	not _comes_from(_repository(image), allowed)
	result := {
		"msg": sprintf("image %q is not from a registry allowed here", [image]),
		"help": sprintf("the registries allowed are: %s", [lib.choices(allowed)]),
		"path": path,
	}
}

_comes_from(repository, allowed) if {
	some prefix in allowed
	startswith($"{repository}/", $"{trim_right(prefix, "/")}/")
}

_repository(image) := _qualified(split(regex.replace(image, `(:[^/@]*)?(@.*)?$`, ""), "/"))

# A container runtime reads the first segment as a host only if it looks like one.
_qualified(segments) := $"docker.io/library/{segments[0]}" if {
	count(segments) == 1
} else := _on_docker_hub(array.slice(segments, 1, count(segments))) if {
	segments[0] in {"docker.io", "index.docker.io"}
} else := concat("/", segments) if {
	regex.match(`[.:A-Z]|^localhost$`, segments[0])
} else := _on_docker_hub(segments)

_on_docker_hub(segments) := $"docker.io/library/{segments[0]}" if count(segments) == 1

_on_docker_hub(segments) := $"docker.io/{concat("/", segments)}" if count(segments) > 1
