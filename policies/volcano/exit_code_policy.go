package volcano

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// ExitCodePolicy needs only one task of a job-wide policy to be able to fail.
var ExitCodePolicy = rule.Rule{
	ID:       "volcano-exit-code-policy",
	Severity: rule.Warning,
	Summary:  "An exitCode policy covers pods with restartPolicy Never.",
	Why: "The controller reads an exit code only from a Failed pod. " +
		"Under OnFailure or Always the kubelet restarts the container in place, so the pod does not fail and the policy does not fire.",
	Source: "volcano-sh/volcano: pkg/controllers/job/job_controller_handler.go",
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		for list := range policyLists(p.Workload) {
			i := slices.IndexFunc(list.policies, func(policy vcbatch.LifecyclePolicy) bool { return ptr.Deref(policy.ExitCode, 0) != 0 })
			if i < 0 || len(list.roles) == 0 || slices.ContainsFunc(list.roles, func(role *workload.Role) bool { return role.RestartPolicy == corev1.RestartPolicyNever }) {
				continue
			}
			p.Reportf(list.path.Index(i).Field("exitCode"), "the policy never fires, since restartPolicy %s restarts the container before the pod can fail", list.roles[0].RestartPolicy).
				Helpf("set restartPolicy to Never in task %q", list.roles[0].Name)
		}
	},
}
