package ray

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Submitter covers the default mode, in which KubeRay submits the entrypoint from a batch Job.
var Submitter = rule.Rule{
	ID:       "ray-submitter",
	Severity: rule.Warning,
	Summary:  "A RayJob has an entrypoint to submit, and its submitterPodTemplate is fit for a Job.",
	Why: "KubeRay copies the template into a Job as it is, and the API server refuses one without restartPolicy Never or OnFailure. " +
		"Either way the cluster starts, and is never given any work.",
	Source: "ray-project/kuberay: ray-operator/controllers/ray/common/job.go",
	Kinds:  rayJobs,
	Check: func(p *rule.Pass) {
		ray := p.Workload.Ray
		if ray.SubmissionMode != "" && ray.SubmissionMode != "K8sJobMode" {
			return
		}
		switch template := ray.SubmitterPodTemplate; {
		case template == nil && ray.Entrypoint == "":
			p.Reportf(workload.SpecPath, "the job has no entrypoint to submit").AtKey().Helpf("add entrypoint, or set submissionMode to InteractiveMode")
		case template != nil && template.Spec.RestartPolicy != corev1.RestartPolicyNever && template.Spec.RestartPolicy != corev1.RestartPolicyOnFailure:
			p.Reportf(workload.SpecPath.Field("submitterPodTemplate", "spec", "restartPolicy"), "the submitter's Job will be refused for its restartPolicy").Helpf("set restartPolicy to Never")
		}
	},
}
