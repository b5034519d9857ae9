package analysis

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

func roleWithPodSpec(t *testing.T, spec string) *workload.Role {
	t.Helper()
	file := manifest.Load("job.yaml", []byte("{apiVersion: batch/v1, kind: Job, spec: {template: {spec: {"+spec+"}}}}"))
	require.Empty(t, file.Problems)
	w, err := workload.From(file.Objects[0])
	require.NoError(t, err)
	return w.Roles[0]
}

func TestPodRequests(t *testing.T) {
	const two, three = "resources: {requests: {cpu: 2}}", "resources: {limits: {cpu: 3}}"
	for _, test := range []struct{ name, spec, cpu string }{
		{"nothing", "containers: [{}]", "0"},
		{"a limit stands in for a request", "containers: [{" + two + "}, {" + three + "}]", "5"},
		{"a request of zero stands", "containers: [{resources: {requests: {cpu: 0}, limits: {cpu: 3}}}]", "0"},
		{"an init container runs alone", "containers: [{" + two + "}], initContainers: [{" + three + "}]", "3"},
		{"a sidecar runs throughout", "containers: [{" + two + "}], initContainers: [{restartPolicy: Always, " + three + "}]", "5"},
		{"the pod's request wins", "containers: [{" + two + "}], resources: {requests: {cpu: 7}}", "7"},
		{"the pod's limit stands in", "containers: [{}], " + three, "3"},
		{"containers outrank the pod's limit", "containers: [{" + two + "}], " + three, "2"},
		{"overhead is added", "containers: [{" + two + "}], overhead: {cpu: 250m}", "2250m"},
	} {
		t.Run(test.name, func(t *testing.T) {
			requests := PodRequests(roleWithPodSpec(t, test.spec))
			assert.Equal(t, test.cpu, requests.Cpu().String())
		})
	}
}

func TestTimesDoesNotOverflow(t *testing.T) {
	product := Times(resource.MustParse("1Ei"), math.MaxInt64)
	assert.InEpsilon(t, math.Pow(2, 123), product.AsApproximateFloat64(), 1e-9)
}
