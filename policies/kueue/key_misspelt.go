package kueue

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// KeyMisspelt exists because no schema covers the keys of labels and annotations.
var KeyMisspelt = rule.Rule{
	ID:       "kueue-key-misspelt",
	Severity: rule.Warning,
	Summary:  "Kueue's labels and annotations are spelt as Kueue reads them.",
	Why:      "Any key is legal, so a misspelt one is silently ignored. A key that is not close to a known one is left alone: it may be newer than this rule.",
	Source:   "kubernetes-sigs/kueue: pkg/controller/constants/constants.go, apis/kueue/v1beta2/topology_types.go",
	Kinds:    queueable,
	Check: func(p *rule.Pass) {
		if !isWaiting(p) || analysis.IsChild(p.Workload) {
			return
		}
		var reported []string
		keys := writtenKeys(p.Workload)
		for _, key := range keys {
			meant := intendedKey(key.name)
			if meant == "" || slices.Contains(reported, meant) {
				continue
			}
			reported = append(reported, meant)
			if !slices.ContainsFunc(keys, func(other writtenKey) bool { return other.name == meant }) {
				p.Reportf(key.path, "Kueue does not read %q", key.name).AtKey().Helpf("did you mean %q?", meant)
			}
		}
	},
}

var (
	knownKeys = slices.Concat(jobLabels, jobAnnotations, topologyKeys)
	synonyms  = map[string]string{"queue": queueLabel, "local-queue": queueLabel, "localqueue": queueLabel, "priority": priorityLabel,
		"priority-class-name": priorityLabel, "workload-priority-class": priorityLabel}
)

// intendedKey returns the key of Kueue's that an unknown one was meant to be, or "".
func intendedKey(name string) string {
	if slices.Contains(knownKeys, name) || name == podGroupKey || !strings.Contains(name, "k8s.io/") {
		return ""
	}
	if meant, ok := synonyms[shortName(name)]; ok {
		return meant
	}
	return suggest.Closest(analysis.KueuePrefix+shortName(name), knownKeys)
}
