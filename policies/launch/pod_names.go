package launch

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// podNames is how a role's pods appear in DNS: <prefix>-<index>[-<index>][.<domain>].
type podNames struct {
	prefix string
	// counts bounds each index.
	counts []int64
	// domain is "" where each pod has a Service of its own.
	domain string
	// remedy is set if the pods get no DNS names at all.
	remedy string
}

func namesOf(role *workload.Role) podNames {
	w := role.Workload
	names := podNames{prefix: w.Name + "-" + strings.ToLower(role.Name), counts: []int64{role.Replicas}, domain: w.Name}
	switch w.Kind {
	case workload.PyTorchJob:
		names.domain = ""
	case workload.VolcanoJob:
		if !getsService(w) {
			names.remedy = "add the svc plugin, which gives the pods their names"
		}
	case workload.JobSet:
		_, entry := role.Path.Split()
		job, network := &w.JobSet.ReplicatedJobs[entry.Index], w.JobSet.Network
		names.counts = []int64{int64(ptr.Deref(job.Replicas, 1)), int64(ptr.Deref(job.Template.Spec.Completions, 1))}
		names.domain = cmp.Or(network.Subdomain, w.Name)
		if !ptr.Deref(network.EnableDNSHostnames, true) {
			names.remedy = "set network.enableDNSHostnames to true"
		}
	case workload.BatchJob:
		names = podNames{prefix: w.Name, counts: []int64{int64(ptr.Deref(w.Batch.Completions, 1))}, domain: role.Spec.Subdomain}
		if !isIndexed(w.Batch) || names.domain == "" {
			names.remedy = "a Job's pods have names only with completionMode Indexed, and a subdomain that names a headless Service"
		}
	}
	return names
}

// getsService is also true of a job that the webhook may give the svc plugin.
func getsService(w *workload.Workload) bool {
	return workload.Once(&w.Memo, func() hasService {
		found := w.Volcano.HasPlugin("svc") || w.Volcano.HasPlugin("ssh") || len(analysis.HostReferences(w))+len(analysis.RankTables(w)) > 0
		for c := range w.Containers() {
			found = found || analysis.ShowsSSH(c)
		}
		return hasService{found}
	}).found
}

type hasService struct{ found bool }

func (n podNames) has(label, domain string) bool {
	rest, ok := strings.CutPrefix(label, n.prefix+"-")
	if !ok || n.domain != "" && domain != n.domain {
		return false
	}
	return slices.EqualFunc(strings.Split(rest, "-"), n.counts, func(text string, count int64) bool {
		index, err := strconv.ParseInt(text, 10, 32)
		return err == nil && index < count
	})
}

func (n podNames) first() string {
	return strings.TrimSuffix(n.prefix+strings.Repeat("-0", len(n.counts))+"."+n.domain, ".")
}
