package volcano

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"pgregory.net/rapid"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// The need must never be too high, or a job that runs would be warned of.
func TestGangNeedIsThatOfTheCheapestLegalGang(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var replicas, minimums, cpus [3]int
		var tasks string
		for i := range replicas {
			replicas[i], cpus[i] = rapid.IntRange(1, 4).Draw(t, "replicas"), rapid.IntRange(0, 5).Draw(t, "cpus")
			minimums[i] = rapid.IntRange(0, replicas[i]).Draw(t, "minimum")
			tasks += fmt.Sprintf("{replicas: %d, minAvailable: %d, template: {spec: {containers: [{resources: {limits: {cpu: %d}}}]}}},", replicas[i], minimums[i], cpus[i])
		}
		gang := rapid.IntRange(1, replicas[0]+replicas[1]+replicas[2]).Draw(t, "gang")
		file := manifest.Load("job.yaml", fmt.Appendf(nil, "{%s, spec: {minAvailable: %d, tasks: [%s]}}", jobKind, gang, tasks))
		w, err := workload.From(file.Objects[0])
		require.NoError(t, err)

		if gang < minimums[0]+minimums[1]+minimums[2] {
			minimums = [3]int{}
		}
		var costs []int
		for a := minimums[0]; a <= replicas[0]; a++ {
			for b := minimums[1]; b <= replicas[1]; b++ {
				if c := gang - a - b; c >= minimums[2] && c <= replicas[2] {
					costs = append(costs, a*cpus[0]+b*cpus[1]+c*cpus[2])
				}
			}
		}
		need := gangNeed(w, corev1.ResourceCPU, analysis.PodRequests)
		require.EqualValues(t, slices.Min(costs), need.total.Value())
	})
}
