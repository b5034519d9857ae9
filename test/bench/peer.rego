# Eight checks, for conftest and OPA to run beside hpcpolicy's whole catalogue.
package main

is_volcano if startswith(input.apiVersion, "batch.volcano.sh/")

templates[task.name] := task.template if some task in input.spec.tasks

templates[name] := replica.template if some name, replica in input.spec.mpiReplicaSpecs

npu_roles contains name if {
	some name, template in templates
	some container in template.spec.containers
	container.resources.requests["huawei.com/Ascend910"]
}

deny contains msg if {
	some name in npu_roles
	wanted := sprintf("rings-config-%s", [input.metadata.name])
	not wanted in {volume.configMap.name | some volume in templates[name].spec.volumes}
	msg := sprintf("%s does not mount %s", [name, wanted])
}

deny contains msg if {
	some name in npu_roles
	templates[name].metadata.labels["ring-controller.atlas"] != input.metadata.labels["ring-controller.atlas"]
	msg := sprintf("%s has another ring label than the job", [name])
}

deny contains msg if {
	some name in npu_roles
	some container in templates[name].spec.containers
	container.resources.requests["huawei.com/Ascend910"] != container.resources.limits["huawei.com/Ascend910"]
	msg := sprintf("%s: the NPU request is not the limit", [container.name])
}

deny contains msg if {
	some template in templates
	some container in template.spec.containers
	{"name": "FI_PROVIDER", "value": "cxi"} in container.env
	not container.resources.limits["smarter-devices/cxi0"]
	msg := sprintf("%s holds no CXI device", [container.name])
}

deny contains msg if {
	some name, template in templates
	some constraint in template.spec.topologySpreadConstraints
	some key, value in constraint.labelSelector.matchLabels
	not template.metadata.labels[key] == value
	msg := sprintf("%s is spread by a label that it lacks", [name])
}

deny contains "the job is queued and not suspended" if {
	input.metadata.labels["kueue.x-k8s.io/queue-name"]
	not input.spec.runPolicy.suspend
}

deny contains msg if {
	is_volcano
	some plugin in {"env", "svc", "ssh"} - object.keys(object.get(input.spec, "plugins", {}))
	msg := sprintf("the %s plugin is off", [plugin])
}

deny contains "the gang is larger than the job" if {
	is_volcano
	sum([task.replicas | some task in input.spec.tasks]) < input.spec.minAvailable
}
