package launch

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// PeerName judges only names that have the shape of one of the job's own pods.
var PeerName = rule.Rule{
	ID:       "launch-peer-name",
	Severity: rule.Warning,
	Summary:  "A pod that MASTER_ADDR, torchrun or mpirun names is one that the job has, under its DNS name.",
	Why: "A name that was kept when the job was renamed or shrunk, or that lacks the job's subdomain, never resolves, and the pods wait for it. " +
		"The rule passes over a name that a known Service has, and pods with hostnames, host aliases or search domains of their own.",
	Source: "kubernetes/website: content/en/docs/concepts/services-networking/dns-pod-service.md",
	Kinds:  []workload.Kind{workload.VolcanoJob, workload.MPIJob, workload.PyTorchJob, workload.JobSet, workload.BatchJob},
	Check: func(p *rule.Pass) {
		w := p.Workload
		if w.Name == "" || slices.ContainsFunc(w.Roles, hasOwnNames) {
			return
		}
		for _, address := range peerAddresses(w) {
			host, _, _ := strings.Cut(address.Text, ":")
			label, domain, _ := strings.Cut(host, ".")
			domain, _, _ = strings.Cut(domain, ".")
			role := roleNamedBy(w, label, domain)
			if role == nil {
				continue
			}
			names := namesOf(role)
			if w.Batch != nil && names.remedy == "" {
				names.remedy = serviceRemedy(p, role)
			}
			if names.has(label, domain) && names.remedy == "" || p.Get(inventory.Service, label).Status == inventory.Found {
				continue
			}
			p.Reportf(address.Path, "no pod of this job has the DNS name %.100q", host).AtWord(host).
				Helpf("%s", cmp.Or(names.remedy, "the first pod of "+role.Name+" is "+names.first()))
			return
		}
	},
}

// serviceRemedy is set if a Job's subdomain is seen to lead to none of its pods. In a cluster, the Service may be applied next.
func serviceRemedy(p *rule.Pass, role *workload.Role) string {
	found := p.Get(inventory.Service, role.Spec.Subdomain)
	if found.Status == inventory.NotAmongInputs {
		return "add a headless Service named " + role.Spec.Subdomain + ", like the subdomain"
	}
	if service := manifest.View[corev1.Service](found.Object); service != nil && found.Status == inventory.Found {
		labels := role.PodLabels()
		for key, wanted := range service.Spec.Selector {
			if has, ok := labels[key]; ok && has != wanted && has != workload.Varies {
				return "make Service " + service.Name + " select the job's pods"
			}
		}
	}
	return ""
}

func hasOwnNames(role *workload.Role) bool {
	pod := role.Spec
	return pod.Hostname != "" || pod.Subdomain != "" && role.Workload.Batch == nil || len(pod.HostAliases) > 0 || pod.DNSConfig != nil
}

// maxAddresses bounds the names that are held against every role.
const maxAddresses = 64

// peerAddresses returns the literal hosts that the job's pods are told to reach.
func peerAddresses(w *workload.Workload) []shell.Word {
	return *workload.Once(&w.Memo, func() addressList { return readAddresses(w) })
}

type addressList []shell.Word

func readAddresses(w *workload.Workload) addressList {
	var addresses []shell.Word
	add := func(c *workload.Container, word shell.Word) {
		for word.Text = range strings.SplitSeq(word.Text, ",") {
			if word.Text != "" && !isOwnName(c.Role, word.Text) && !strings.ContainsAny(word.Text, "$`") && len(addresses) < maxAddresses {
				addresses = append(addresses, word)
			}
		}
	}
	// An MPIJob's workers resolve short names, and the other two controllers replace the user's MASTER_ADDR.
	passedOver := w.MPI != nil || w.PyTorch != nil && w.Role("Master") != nil || w.Volcano != nil && w.Volcano.HasPlugin("pytorch")
	for c := range w.Containers() {
		if variable, at := c.Variable("MASTER_ADDR"); variable != nil && !passedOver && w.Pods() > 1 {
			add(c, shell.Word{Text: variable.Value, Path: at.Field("value")})
		}
		// Volcano's ssh plugin lets mpirun use short names.
		if w.MPI != nil && c.Role == w.MPI.Launcher {
			for _, run := range analysis.MPIRuns(c) {
				if len(run.Hosts) > 0 && !run.OwnAgent {
					add(c, run.Hosts[0])
				}
			}
		}
	}
	for _, run := range analysis.Torchruns(w) {
		if w.Pods() > 1 && w.MPI == nil {
			add(run.Container, run.Flags["master-addr"])
			add(run.Container, run.Flags["rdzv-endpoint"])
		}
	}
	return addresses
}

// isOwnName is true of a lone pod's own hostname, which it resolves with no DNS.
func isOwnName(role *workload.Role, address string) bool {
	host, _, _ := strings.Cut(address, ":")
	label, _, _ := strings.Cut(namesOf(role).first(), ".")
	return role.Replicas == 1 && host == label
}

// roleNamedBy returns the role whose pod a name seems to mean, or nil.
func roleNamedBy(w *workload.Workload, label, domain string) *workload.Role {
	if strings.TrimRight(label, "0123456789") == label {
		return nil
	}
	if w.Batch != nil {
		if index, ok := strings.CutPrefix(label, w.Name+"-"); ok && strings.Trim(index, "0123456789") == "" {
			return w.Roles[0]
		}
		return nil
	}
	var longest *workload.Role
	for _, role := range w.Roles {
		if strings.Contains(label, "-"+strings.ToLower(role.Name)+"-") && (longest == nil || len(role.Name) > len(longest.Name)) {
			longest = role
		}
		if namesOf(role).has(label, domain) {
			return role
		}
	}
	if longest == nil && domain == w.Name && strings.HasPrefix(label, w.Name+"-") && len(w.Roles) > 0 {
		return w.Roles[0]
	}
	return longest
}
