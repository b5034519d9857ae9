package mutators

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

func TestCleanPodPolicy(t *testing.T) {
	const (
		enabled    = "mutators: {mpi-workers-linger: true}"
		workers    = "Worker: {replicas: 2}"
		gpuWorkers = "Worker: {replicas: 2, template: {spec: {containers: [{resources: {limits: {nvidia.com/gpu: 1}}}]}}}"
	)
	rules := []*rule.Rule{&MPICleanPods}
	for name, test := range map[string]struct {
		config, runPolicy, roles string
		warns                    bool
		becomes                  string
	}{
		"off by default":        {"", "null", workers, true, ""},
		"no runPolicy":          {enabled, "null", workers, true, "Running"},
		"other fields":          {enabled, "{backoffLimit: 2}", workers, true, "Running"},
		"None is meant":         {enabled, "{cleanPodPolicy: None}", workers, false, "None"},
		"None, holding GPUs":    {enabled, "{cleanPodPolicy: None}", gpuWorkers, true, "None"},
		"already cleaned":       {enabled, "{cleanPodPolicy: All}", gpuWorkers, false, "All"},
		"no workers to be left": {enabled, "{}", "Launcher: {}", false, ""},
	} {
		job := fmt.Appendf(nil, "{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, metadata: {name: solver}, spec: {runPolicy: %s, mpiReplicaSpecs: {%s}}}", test.runPolicy, test.roles)
		assert.Equal(t, test.warns, len(ruletest.Lint(t, nil, rules, job)) > 0, name)
		policy := mutateWith(t, rules, test.config, job).Object.Tree().Find(manifest.ParsePath("spec.runPolicy.cleanPodPolicy"))
		assert.Equal(t, test.becomes, policy.Str(), name)
	}
}
