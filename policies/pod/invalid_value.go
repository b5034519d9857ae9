package pod

import (
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

var (
	pullPolicies    = []string{"Always", "IfNotPresent", "Never"}
	restartPolicies = []string{"Always", "OnFailure", "Never"}
	dnsPolicies     = []string{"ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"}
	propagations    = []string{"None", "HostToContainer", "Bidirectional"}
	messagePolicies = []string{"File", "FallbackToLogsOnError"}
)

// InvalidValue covers the choices that CRDs copy from the pod's schema as plain strings.
var InvalidValue = rule.Rule{
	ID:       "pod-invalid-value",
	Severity: rule.Error,
	Summary:  "A pod's restart, DNS, image pull and mount propagation policies are ones that Kubernetes knows.",
	Why:      refusedLate + " A field that the job's controller overwrites is not checked.",
	Source:   coreValidation,
	Check: func(p *rule.Pass) {
		for role := range roles(p) {
			checkRestartPolicy(p, role)
			checkDNSPolicy(p, role)
			if deadline := ptr.Deref(role.Spec.ActiveDeadlineSeconds, 1); deadline < 1 || deadline > math.MaxInt32 {
				p.Reportf(role.SpecPath.Field("activeDeadlineSeconds"), "a pod's activeDeadlineSeconds cannot be %d", deadline).
					Helpf("use 1 to %d, or leave it out for no deadline", math.MaxInt32)
			}
		}
		for c := range containers(p) {
			if outside(c.ImagePullPolicy, pullPolicies) {
				reportChoice(p, c.Path.Field("imagePullPolicy"), c.ImagePullPolicy, pullPolicies)
			}
			if outside(c.TerminationMessagePolicy, messagePolicies) {
				reportChoice(p, c.Path.Field("terminationMessagePolicy"), c.TerminationMessagePolicy, messagePolicies)
			}
			for i := range c.VolumeMounts {
				if propagation := ptr.Deref(c.VolumeMounts[i].MountPropagation, ""); outside(propagation, propagations) {
					reportChoice(p, mountPath(c, i).Field("mountPropagation"), propagation, propagations)
				}
			}
		}
	},
}

func checkRestartPolicy(p *rule.Pass, role *workload.Role) {
	legal, holder := restartPolicies, role.SpecPath
	switch p.Workload.Kind {
	case workload.MPIJob, workload.BatchJob:
		// The operator's own validation, and the Job's schema, are stricter.
		return
	case workload.PyTorchJob, workload.AscendJob:
		holder = role.Path
	case workload.JobSet:
		legal = restartPolicies[1:]
	case workload.Deployment, workload.StatefulSet:
		legal = restartPolicies[:1]
	}
	if outside(role.RestartPolicy, legal) {
		if holder == role.Path {
			legal = slices.Concat(legal, []string{"ExitCode"})
		}
		reportChoice(p, holder.Field("restartPolicy"), role.RestartPolicy, legal)
	}
}

func checkDNSPolicy(p *rule.Pass, role *workload.Role) {
	switch spec := role.Spec; {
	case p.Workload.Kind == workload.MPIJob && spec.HostNetwork:
		// The operator sets ClusterFirstWithHostNet.
	case outside(spec.DNSPolicy, dnsPolicies):
		reportChoice(p, role.SpecPath.Field("dnsPolicy"), spec.DNSPolicy, dnsPolicies)
	case spec.DNSPolicy == corev1.DNSNone && (spec.DNSConfig == nil || len(spec.DNSConfig.Nameservers) == 0):
		p.Reportf(role.SpecPath.Field("dnsPolicy"), "dnsPolicy is None, but the pod has no name server").Helpf("add dnsConfig.nameservers, or choose another policy")
	}
}
