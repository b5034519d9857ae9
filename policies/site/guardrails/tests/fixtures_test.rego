# METADATA
# description: Jobs for the guardrails' tests, each built from a minimal valid one.
package guardrails.fixtures

pod(container) := {"spec": {"containers": [object.union({"name": "main", "image": "registry.example.com/app:1"}, container)]}}

plain := pod({})

holding(limits) := pod({"resources": {"limits": limits}})

with_spec(spec) := object.union(plain, {"spec": spec})

job(replicas, template) := _object("batch/v1", "Job", {"parallelism": replicas, "template": template})

deployment(template) := _object("apps/v1", "Deployment", {"template": template})

volcano(tasks) := _object("batch.volcano.sh/v1alpha1", "Job", {"tasks": [task |
	some i, [replicas, template] in tasks
	task := {"name": $"task{i}", "replicas": replicas, "template": template}
]})

mpi(workers, template) := _object("kubeflow.org/v2beta1", "MPIJob", {"mpiReplicaSpecs": {
	"Launcher": {"template": plain},
	"Worker": {"replicas": workers, "template": template},
}})

jobset(jobs, spec) := _object("jobset.x-k8s.io/v1alpha2", "JobSet", {"replicatedJobs": [{
	"name": "workers",
	"replicas": jobs,
	"template": {"spec": object.union({"template": plain}, spec)},
}]})

train(spec) := _object("trainer.kubeflow.org/v1alpha1", "TrainJob", spec)

ray(spec) := _object("ray.io/v1", "RayJob", spec)

labelled(manifest, labels) := object.union(manifest, {"metadata": {"labels": labels}})

amended(manifest, spec) := object.union(manifest, {"spec": spec})

# METADATA
# description: The paths of some results, with their steps joined by dots.
places(results) := {replace(regex.replace(json.marshal(result.path), `[\[\]"]`, ""), ",", ".") | some result in results}

_object(version, kind, spec) := {"apiVersion": version, "kind": kind, "metadata": {"name": "job"}, "spec": spec}
