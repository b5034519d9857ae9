package workload

import (
	"maps"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// BatchJobSpec is the spec of a batch/v1 Job.
type BatchJobSpec = batchv1.JobSpec

func adaptBatch(object *manifest.Object) (*Workload, error) {
	decoded, err := manifest.Decode[job[BatchJobSpec]](object)
	if err != nil {
		return nil, err
	}
	spec := &decoded.Spec
	role := batchRole("main", spec, SpecPath)
	role.controllerLabels = func() map[string]string { return batchLabels(decoded.Metadata.Name) }
	inherits := len(decoded.Metadata.Labels) == 0
	if inherits {
		decoded.Metadata.Labels = spec.Template.Labels
	}
	return &Workload{
		ObjectMeta: decoded.Metadata, InheritsLabels: inherits, Batch: spec, Roles: []*Role{role},
		SuspendPath: SpecPath.Field("suspend"), Suspended: ptr.Deref(spec.Suspend, false), ManagedBy: ptr.Deref(spec.ManagedBy, ""),
	}, nil
}

func batchRole(name string, spec *BatchJobSpec, path manifest.Path) *Role {
	parallelism := count(spec.Parallelism, 1)
	role := newRole(name, min(parallelism, count(spec.Completions, parallelism)), &spec.Template, path)
	role.ReplicasPath = path.Field("parallelism")
	return role
}

func batchLabels(jobName string) map[string]string {
	return map[string]string{
		batchv1.JobNameLabel: orVaries(jobName), "job-name": orVaries(jobName),
		batchv1.ControllerUidLabel: Varies, "controller-uid": Varies,
		batchv1.JobCompletionIndexAnnotation: Varies,
	}
}

// JobSetSpec is the part of a JobSet that rules read.
type JobSetSpec struct {
	ReplicatedJobs []struct {
		Name      string                  `json:"name"`
		Replicas  *int32                  `json:"replicas"`
		Template  batchv1.JobTemplateSpec `json:"template"`
		DependsOn []struct {
			Name string `json:"name"`
		} `json:"dependsOn"`
	} `json:"replicatedJobs"`
	Network struct {
		EnableDNSHostnames *bool  `json:"enableDNSHostnames"`
		Subdomain          string `json:"subdomain"`
	} `json:"network"`
	SuccessPolicy struct {
		Operator             string   `json:"operator"`
		TargetReplicatedJobs []string `json:"targetReplicatedJobs"`
	} `json:"successPolicy"`
	FailurePolicy struct {
		Rules []struct {
			TargetReplicatedJobs []string `json:"targetReplicatedJobs"`
		} `json:"rules"`
	} `json:"failurePolicy"`
	Coordinator struct {
		ReplicatedJob string `json:"replicatedJob"`
	} `json:"coordinator"`
	Suspend   bool   `json:"suspend"`
	ManagedBy string `json:"managedBy"`
}

func adaptJobSet(object *manifest.Object) (*Workload, error) {
	decoded, err := manifest.Decode[job[JobSetSpec]](object)
	if err != nil {
		return nil, err
	}
	w := &Workload{
		ObjectMeta: decoded.Metadata, JobSet: &decoded.Spec,
		SuspendPath: SpecPath.Field("suspend"), Suspended: decoded.Spec.Suspend, ManagedBy: decoded.Spec.ManagedBy,
	}
	for i := range decoded.Spec.ReplicatedJobs {
		replicated, path := &decoded.Spec.ReplicatedJobs[i], SpecPath.Field("replicatedJobs").Index(i)
		role := batchRole(replicated.Name, &replicated.Template.Spec, path.Field("template", "spec"))
		role.Path = path
		if jobs := count(replicated.Replicas, 1); jobs != 1 {
			role.Replicas, role.ReplicasPath = role.Replicas*jobs, path.Field("replicas")
		}
		if role.RestartPolicy == "" {
			role.RestartPolicy = "OnFailure"
		}
		role.controllerLabels = func() map[string]string {
			const prefix = "jobset.sigs.k8s.io/"
			labels := batchLabels("")
			maps.Copy(labels, map[string]string{prefix + "jobset-name": orVaries(w.Name), prefix + "replicatedjob-name": replicated.Name})
			for _, key := range []string{
				"jobset-uid", "job-index", "job-key", "job-global-index", "job-group-index", "group-name", "group-replicas",
				"global-replicas", "replicatedjob-replicas", "restart-attempt", "coordinator",
			} {
				labels[prefix+key] = Varies
			}
			return labels
		}
		w.Roles = append(w.Roles, role)
	}
	return w, nil
}
