package schema

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest/splice"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

const soundJob = `apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  labels:
    team: "7"
  name: train
spec:
  slotsPerWorker: 2
  mpiImplementation: OpenMPI
  mpiReplicaSpecs:
    Worker:
      template:
        spec:
          hostNetwork: true
          priorityClassName: high
          containers:
          - name: worker
            env:
            - name: DEBUG
              value: "on"
            resources:
              limits:
                cpu: "0.5"
            imagePullPolicy: Always
  runPolicy:
    cleanPodPolicy: Running
`

func TestOneSlipGivesOneFindingAndOnlyACertainFix(t *testing.T) {
	for _, c := range []struct {
		right, wrong, says string
		fixable            bool
	}{
		{"  labels:", "  label:", "metadata.labels", true},
		{`"7"`, "7", "quotes", true},
		{`"on"`, "on", "on is a boolean", true},
		{`"0.5"`, "0.5", "unquoted fraction", true},
		{"Worker: 2", `Worker: "2"`, "without quotes", true},
		{"true", `"true"`, "without quotes", true},
		{"OpenMPI", "openmpi", "OpenMPI, Intel, MPICH", true},
		{"priorityClassName", "priorityClass", `did you mean "priorityClassName"`, true},
		{"containers:", "ocntainers:", `did you mean "containers"`, true},
		{"  imagePullPolicy", "imagePullPolicy", "containers[0].imagePullPolicy", true},
		{"  runPolicy:\n    cleanPodPolicy", "  cleanPodPolicy", "spec.runPolicy.cleanPodPolicy", true},
		{"kind: MPIJob", "kind: MpiJob", "write kind: MPIJob", true},
		{"hostNetwork: true", "resourceClaims: [{name: gpu, source: {resourceClaimName: a100}}]", "up one level, into resourceClaims[0]", false},
		{`"0.5"`, "4GB", "did you mean 4Gi", false},
		{"hostNetwork: true", "colour: blue", "remove it", false},
		{"- name: worker", "- image: example.com/worker", `has no "name"`, false},
		{"  name: train", "  name: train\n  label: {a: b}", "already there", false},
		{"OpenMPI", "Cray", "use one of", false},
	} {
		t.Run(c.wrong, func(t *testing.T) {
			text := []byte(strings.Replace(soundJob, c.right, c.wrong, 1))
			findings := ruletest.Lint(t, nil, Rules.Rules, text)
			require.Len(t, findings, 1)
			assert.Contains(t, findings[0].Message+" "+findings[0].Help, c.says)
			require.Equal(t, c.fixable, findings[0].Fix != nil)
			if c.fixable {
				file := manifest.Load("job.yaml", text)
				fixed, declined := splice.Apply(file, text, []splice.Change{{Object: file.Objects[0], Patch: findings[0].Fix}})
				assert.Empty(t, declined)
				assert.Equal(t, soundJob, string(fixed))
			}
		})
	}
}
