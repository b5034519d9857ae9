package mpi

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// TemplateRestart keeps quiet where the two policies agree, since then nothing is lost.
var TemplateRestart = rule.Rule{
	ID:       "mpi-template-restart",
	Severity: rule.Warning,
	Summary:  "An MPIJob sets restartPolicy beside replicas, not in the pod template.",
	Why:      "The operator overwrites the template's value. The launcher gets OnFailure unless told otherwise, and workers get Never.",
	Source:   operatorSource,
	Kinds:    mpiJobs,
	Check: func(p *rule.Pass) {
		for _, role := range p.Workload.Roles {
			written := role.Spec.RestartPolicy
			if written == "" || written == role.RestartPolicy || !isReplicaPolicy(role.RestartPolicy) {
				continue
			}
			finding := p.Reportf(role.SpecPath.Field("restartPolicy"), "restartPolicy %.20s is ignored in the template; the %s gets %s", written, strings.ToLower(role.Name), role.RestartPolicy)
			if isReplicaPolicy(written) {
				finding.Helpf("set %s.restartPolicy instead", role.Name)
			} else {
				finding.Helpf("remove it; %s.restartPolicy may be Never or OnFailure", role.Name)
			}
		}
	},
}

func isReplicaPolicy(policy corev1.RestartPolicy) bool {
	return policy == corev1.RestartPolicyNever || policy == corev1.RestartPolicyOnFailure
}
