package main

import data.hpcpolicy.workload

# METADATA
# title: A role of many pods runs on the batch partition.
# description: The other nodes are kept for interactive work.
deny contains result if {
	some role in workload.roles
	role.replicas > 4
	not role.template.spec.nodeSelector["example.com/partition"] == "batch"
	result := {
		"rule": "batch-partition",
		"msg": sprintf("role %s has %d pods, too many for the interactive nodes", [role.name, role.replicas]),
		"help": "add the node selector example.com/partition: batch",
		"path": role.replicas_path,
	}
}
