package integration_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

// siteExample reads a file of the example that the docs show. A test in test/docs holds the two equal.
func siteExample(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(ruletest.Root(), "examples", "site-policy", name))
	require.NoError(t, err)
	return string(text)
}

// submitSiteExample dry-runs the example's Volcano Job, MPIJob and PyTorchJob.
func (in *install) submitSiteExample(t *testing.T, name string) (outcomes []*outcome) {
	t.Helper()
	for _, job := range manifest.Load(name, []byte(siteExample(t, name))).Objects {
		object := asObject(t, job)
		object.SetNamespace("default")
		outcomes = append(outcomes, in.admin.createObject(object, client.DryRunAll))
	}
	require.Len(t, outcomes, 3)
	return outcomes
}

// editPolicy changes the ConfigMap, and waits until the replica notices by itself: it gets no signal.
func (in *install) editPolicy(t *testing.T, rego, result string) {
	t.Helper()
	replica := in.webhook.Replicas[0]
	reloads := func() float64 { return replica.Metric("hpcpolicy_config_reloads_total", `result="`+result+`"`) }
	before := reloads()
	var policies corev1.ConfigMap
	require.NoError(t, in.Client.Get(t.Context(), client.ObjectKey{Namespace: cluster.WebhookNamespace, Name: "hpcpolicy-policies"}, &policies))
	policies.Data = map[string]string{"partition.rego": rego}
	require.NoError(t, in.Client.Update(t.Context(), &policies))
	require.NoError(t, replica.SyncVolumes())
	require.Eventually(t, func() bool { return reloads() > before }, patience, tick)
}

// TestSitePolicy's steps run in order, against one process.
func TestSitePolicy(t *testing.T) {
	policy := siteExample(t, "policy/partition.rego")
	in := ownInstall(t, cluster.New(t, cluster.All...), fmt.Sprintf("sitePolicies: {files: {partition.rego: %q}}", policy))
	replica := in.webhook.Replicas[0]
	verdicts := func(t *testing.T) (rules []string) {
		for _, o := range in.submitSiteExample(t, "broken.yaml") {
			if o.deniedBy() == nil {
				require.NoError(t, o.err)
			}
			rules = append(rules, strings.Join(o.deniedBy(), ","))
		}
		return rules
	}
	onlyTheLargest := []string{"batch-partition", "", ""}

	t.Run("it denies three kinds at their own fields", func(t *testing.T) {
		fields := []string{"spec.tasks[0].replicas", "spec.mpiReplicaSpecs.Worker.replicas", "spec.pytorchReplicaSpecs.Worker.replicas"}
		for i, o := range in.submitSiteExample(t, "broken.yaml") {
			assert.Equal(t, []string{"batch-partition"}, o.deniedBy())
			assert.ErrorContains(t, o.err, fields[i]+": role ")
		}
		for _, o := range in.submitSiteExample(t, "sound.yaml") {
			assert.NoError(t, o.err)
		}
		assert.Equal(t, 3.0, replica.Metric("hpcpolicy_findings_total", `rule="batch-partition"`))
	})
	t.Run("an edit changes the verdict", func(t *testing.T) {
		in.editPolicy(t, strings.Replace(policy, "> 4", "> 7", 1), "success")
		assert.Equal(t, onlyTheLargest, verdicts(t))
	})
	t.Run("a broken edit keeps the last good set", func(t *testing.T) {
		in.editPolicy(t, "package main\n\ndeny contains msg if true\n", "failure")
		assert.Contains(t, replica.Log(), "partition.rego:3:15: var msg is unsafe")
		assert.Zero(t, replica.Metric("hpcpolicy_config_valid"))
		assert.Equal(t, onlyTheLargest, verdicts(t))
	})
	t.Run("http.send is refused", func(t *testing.T) {
		var requests atomic.Int64
		server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
		defer server.Close()
		in.editPolicy(t, fmt.Sprintf("package main\ndeny contains \"a\" if http.send({\"method\": \"get\", \"url\": %q})\n", server.URL), "failure")
		assert.Contains(t, replica.Log(), "partition.rego:2:22: http.send is not allowed")
		assert.Equal(t, onlyTheLargest, verdicts(t))
		assert.Zero(t, requests.Load())
	})
	t.Run("a policy that runs too long is stopped, and passes nothing", func(t *testing.T) {
		in.editPolicy(t, "package main\ndeny contains \"a\" if {\n  n := numbers.range(1, 9999)\n  some a in n; some b in n; some c in n\n  a + b + c < 0\n}\n", "success")
		o := in.admin.create(fabricJob("default", "slow"), client.DryRunAll)
		assert.Equal(t, []string{"site-policy-failed"}, o.deniedBy())
		assert.ErrorContains(t, o.err, "partition.rego:2:1: data.main.deny ran for more than 1s and was stopped")
	})
	t.Run("a policy reads the request", func(t *testing.T) {
		in.editPolicy(t, "package main\nimport data.hpcpolicy.request\nwarn contains $\"{request.operation} by {request.user}\"\n", "success")
		o := in.as(t, "submitter").create(fabricJob("default", "named"), client.DryRunAll)
		require.NoError(t, o.err)
		assert.Contains(t, o.warnings, "[site-warn] CREATE by submitter")
		assert.Equal(t, 1.0, replica.Metric("hpcpolicy_config_valid"))
	})
}
