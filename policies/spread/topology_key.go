package spread

import (
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

var wellKnownKeys = []string{corev1.LabelHostname, corev1.LabelTopologyZone, corev1.LabelTopologyRegion}

// TopologyKey looks only under Kubernetes' own prefixes, since a site may label nodes as it likes.
var TopologyKey = rule.Rule{
	ID:       "spread-topology-key",
	Severity: rule.Warning,
	Summary:  "A topologyKey under kubernetes.io is spelt as nodes have it.",
	Why:      "A node without the label fails a DoNotSchedule constraint, so the pods stay Pending; a ScheduleAnyway constraint does nothing.",
	Source:   "kubernetes/kubernetes: pkg/scheduler/framework/plugins/podtopologyspread/filtering.go",
	Check: func(p *rule.Pass) {
		for c := range constraints(p.Workload) {
			if meant := meantKey(c.TopologyKey); meant != "" {
				p.Reportf(c.path.Field("topologyKey"), "Kubernetes gives nodes no label %q", c.TopologyKey).Helpf("use %s", meant)
			}
		}
	},
}

func meantKey(key string) string {
	prefix, name, _ := strings.Cut(key, "/")
	if slices.Contains(wellKnownKeys, key) || prefix != "kubernetes.io" && prefix != "topology.kubernetes.io" {
		return ""
	}
	for _, known := range wellKnownKeys {
		if suggest.Closest(name, []string{path.Base(known)}) != "" || known == corev1.LabelHostname && slices.Contains([]string{"host", "node", "nodename"}, name) {
			return known
		}
	}
	return ""
}
