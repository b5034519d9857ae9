package kueue_test

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/policies"
)

// barestMPIJob is the least that Kueue's own tests submit, with room for what they vary.
const barestMPIJob = `
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata: {name: bare, %s}
spec:
  runPolicy: {suspend: %t}
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template: {spec: {restartPolicy: Never, containers: [{name: main, image: example.com/idle:1.0}]}}
    Worker:
      replicas: 1
      template: {spec: {restartPolicy: Never, containers: [{name: main, image: example.com/idle:1.0, resources: {requests: {%s}}}]}}
`

func TestBarestMPIJobUnderAllRules(t *testing.T) {
	const queued = "labels: {kueue.x-k8s.io/queue-name: main}"
	for _, test := range []struct {
		name, metadata, requests string
		suspended                bool
		errors, warnings         []string
	}{
		{name: "queued", metadata: queued},
		{name: "queued and suspended", metadata: queued, suspended: true},
		{name: "suspended with no queue", suspended: true, warnings: []string{"kueue-suspended-unqueued"}},
		{name: "a device with no limit", metadata: queued, requests: "example.com/gpu: 1", errors: []string{"pod-extended-resource"}},
		{name: "saved node selectors", metadata: queued + ", annotations: {kueue.x-k8s.io/original-node-selectors: '[]'}", warnings: []string{"kueue-legacy-annotation"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			found := make(map[rule.Severity][]string)
			for _, f := range ruletest.Lint(t, nil, policies.All(), fmt.Appendf(nil, barestMPIJob, test.metadata, test.suspended, cmp.Or(test.requests, "cpu: 1"))) {
				found[f.Severity] = append(found[f.Severity], f.Rule)
			}
			assert.ElementsMatch(t, test.errors, found[rule.Error])
			assert.ElementsMatch(t, append(test.warnings, "mpi-workers-linger", "mpi-template-restart"), found[rule.Warning])
		})
	}
}
