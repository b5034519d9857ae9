package kueue

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

// packs tries every way to give each role one flavor.
func packs(roles, quotas []int) bool {
	if len(roles) == 0 {
		return true
	}
	for i := range quotas {
		quotas[i] -= roles[0]
		fits := quotas[i] >= 0 && packs(roles[1:], quotas)
		if quotas[i] += roles[0]; fits {
			return true
		}
	}
	return false
}

func TestOverQuotaNeverReportsAJobThatFits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var roles, quotas []int
		var flavors, jobs string
		for i := range 1 + random.IntN(3) {
			quotas = append(quotas, random.IntN(12))
			flavors += fmt.Sprintf("{name: f%d, resources: [{name: cpu, nominalQuota: %d}]},", i, quotas[i])
		}
		for i := range 1 + random.IntN(3) {
			pods, cpus := random.IntN(4), 1+random.IntN(3)
			roles = append(roles, pods*cpus)
			jobs += fmt.Sprintf("{name: r%d, replicas: %d, template: {spec: {template: {spec: {containers: [{resources: {requests: {cpu: %d}}}]}}}}},", i, pods, cpus)
		}
		text := fmt.Sprintf(`{apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: q}, spec: {resourceGroups: [{coveredResources: [cpu], flavors: [%s]}]}}
---
{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: q}, spec: {clusterQueue: q}}
---
{apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, metadata: {labels: {%s: q}}, spec: {replicatedJobs: [%s]}}`, flavors, queueLabel, jobs)
		reported := len(ruletest.Lint(t, nil, []*rule.Rule{&OverQuota}, []byte(text))) > 0
		// With one role or one flavor there is nothing to pack, and the answer is exact.
		if fits := packs(roles, quotas); fits || len(roles) == 1 || len(quotas) == 1 {
			require.Equal(t, !fits, reported, text)
		}
	}
}
