# METADATA
# description: A job of several pods uses none of the tags listed, unless with a digest.
package guardrails.moving_tag

import data.guardrails.lib
import data.hpcpolicy.params
import data.hpcpolicy.workload

deny contains result if {
	workload.pods > 1
	some image, path in lib.images
	not contains(image, "@")
	tag := _tag(image)
	lib.matches(params.movingTags, tag)
	result := {
		"msg": sprintf("the tag %q of image %q moves, so the job's %v pods may run different builds", [tag, image, workload.pods]),
		"help": "name a fixed version, or add the image's digest",
		"path": path,
	}
}

_tag(image) := found[0][1] if {
	found := regex.find_all_string_submatch_n(`:([^/]+)$`, image, 1)
	found != []
} else := "latest"
