package launch

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// ClusterDNS leaves a Volcano Job to volcano-host-network-dns.
var ClusterDNS = rule.Rule{
	ID:       "launch-cluster-dns",
	Severity: rule.Warning,
	Summary:  "Pods that find each other by name use the cluster's DNS.",
	Why: "With dnsPolicy Default, or with hostNetwork and ClusterFirst, a pod asks the node's resolver, which knows no pod or Service. " +
		"The rule covers a PyTorchJob's and a RayJob's workers, an MPIJob's launcher, and a Job or JobSet that names one of its pods.",
	Source: "kubernetes/kubernetes: pkg/kubelet/network/dns/dns.go",
	Kinds:  []workload.Kind{workload.MPIJob, workload.PyTorchJob, workload.RayJob, workload.JobSet, workload.BatchJob},
	Check: func(p *rule.Pass) {
		for _, role := range p.Workload.Roles {
			if !asksNode(role) || !looksUpPeers(role) {
				continue
			}
			at, cause, wanted := role.SpecPath.Field("dnsPolicy"), "dnsPolicy Default", corev1.DNSClusterFirst
			if role.Spec.HostNetwork {
				cause, wanted = "hostNetwork", corev1.DNSClusterFirstWithHostNet
			}
			if role.Spec.DNSPolicy == "" {
				at = role.SpecPath.Field("hostNetwork")
			}
			p.Reportf(at, "with %s, %s uses the node's resolver, which does not know the job's other pods", cause, role.Name).Helpf("set dnsPolicy to %s", wanted)
			return
		}
	},
}

func asksNode(role *workload.Role) bool {
	pod := role.Spec
	// The MPI Operator sets ClusterFirstWithHostNet itself.
	if pod.DNSConfig != nil || len(pod.HostAliases) > 0 || pod.HostNetwork && role.Workload.MPI != nil {
		return false
	}
	return pod.DNSPolicy == corev1.DNSDefault || pod.HostNetwork && cmp.Or(pod.DNSPolicy, corev1.DNSClusterFirst) == corev1.DNSClusterFirst
}

func looksUpPeers(role *workload.Role) bool {
	w := role.Workload
	if role.Replicas < 1 || w.Pods() < 2 {
		return false
	}
	switch w.Kind {
	case workload.MPIJob:
		return role == w.MPI.Launcher
	case workload.PyTorchJob:
		return role.Name == "Worker"
	case workload.RayJob:
		return role != w.Roles[0]
	}
	return slices.ContainsFunc(peerAddresses(w), func(address shell.Word) bool { return strings.HasPrefix(address.Text, w.Name+"-") })
}
