package launch

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// NeverEnds leaves a Volcano Job's tasks to volcano-never-completes and volcano-restart-always.
var NeverEnds = rule.Rule{
	ID:       "launch-never-ends",
	Severity: rule.Warning,
	Summary:  "Nothing keeps the pod that does the work from starting or from ending.",
	Why: "An init container that only idles holds back the others. A helper that idles beside the work keeps the pod running after it, " +
		"and so does restartPolicy Always on a PyTorchJob's Master. The job then holds its resources until someone deletes it.",
	Source: "kubernetes/kubernetes: pkg/kubelet/kubelet_pods.go",
	Check: func(p *rule.Pass) {
		for _, role := range p.Workload.Roles {
			for _, c := range role.All {
				if c.Init && c.RestartPolicy == nil && idles(c) {
					p.Reportf(c.Path.Field("name"), "init container %q never ends, so the other containers never start", c.Name).
						Helpf("let it end, or make it a sidecar with restartPolicy: Always")
					return
				}
			}
			if decidesEnd(role) {
				checkEnd(p, role)
			}
		}
	},
}

func idles(c *workload.Container) bool {
	return shell.Of(c).Idles() && !shell.Of(c).Runs("exit", "timeout")
}

// decidesEnd reports whether the job is over when this role's pods have ended.
func decidesEnd(role *workload.Role) bool {
	w := role.Workload
	return w.Batch != nil || w.MPI != nil && role == w.MPI.Launcher || w.PyTorch != nil && (role.Name == "Master" || len(w.Roles) == 1)
}

func checkEnd(p *rule.Pass, role *workload.Role) {
	if !slices.ContainsFunc(role.Containers, func(c *workload.Container) bool { return !idles(c) }) {
		return // A pod that only idles is meant to stay.
	}
	if p.Workload.PyTorch != nil && role.RestartPolicy == corev1.RestartPolicyAlways {
		p.Reportf(role.Path.Field("restartPolicy"), "%s starts again whenever it finishes, so the job never completes", role.Name).Helpf("use OnFailure or Never")
	} else if i := slices.IndexFunc(role.Containers, idles); i >= 0 && !ptr.Deref(role.Spec.ShareProcessNamespace, false) && !role.Spec.HostPID {
		helper := role.Containers[i]
		p.Reportf(helper.Path.Field("name"), "container %q runs on after the others have finished, so the job never completes", helper.Name).
			Helpf("move it to initContainers with restartPolicy: Always, which makes it a sidecar")
	}
}
