package ascend_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/policies"
)

// Each line that a test changes ends in a tag.
const soundJob = `apiVersion: v1
kind: ConfigMap
metadata:
  name: rings-config-bert #table-name
  namespace: lab #table-namespace
  labels: #table-labels
    ring-controller.atlas: ascend-910 #table-label
data:
  hccl.json: '{"status":"initializing"}'
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: bert #job-name
  namespace: lab #job-namespace
  labels: #job-labels
    ring-controller.atlas: ascend-910 #job-label
spec:
  schedulerName: volcano
  tasks:
    - name: trainer
      replicas: 2
      template:
        metadata:
          labels: #pod-labels
            ring-controller.atlas: ascend-910 #pod-label
        spec:
          restartPolicy: Never
          containers:
            - name: trainer
              image: example.com/bert:1.0
              resources:
                requests:
                  huawei.com/Ascend910: 8 #request
                limits: #limits
                  huawei.com/Ascend910: 8 #limit
              volumeMounts:
                - {name: ranks, mountPath: /user/serverid/devindex/config}
          volumes:
            - name: ranks
              configMap:
                name: rings-config-bert #reference
`

// edited replaces the tagged line, keeping its indent and the numbering of the others.
func edited(t *testing.T, tag, replacement string) []byte {
	lines := strings.Split(soundJob, "\n")
	i := lineOf(t, tag) - 1
	indent := len(lines[i]) - len(strings.TrimLeft(lines[i], " "))
	lines[i] = lines[i][:indent] + replacement
	return []byte(strings.Join(lines, "\n"))
}

func lineOf(t *testing.T, tag string) int {
	before, _, found := strings.Cut(soundJob, " #"+tag+"\n")
	require.True(t, found, tag)
	return strings.Count(before, "\n") + 1
}

// oneConfigMap answers as a cluster does.
type oneConfigMap struct {
	inventory.None
	object *manifest.Object
}

func (c oneConfigMap) Get(_ context.Context, kind inventory.Kind, namespace, name string) inventory.Result {
	switch {
	case kind != inventory.ConfigMap:
		return inventory.Result{}
	case c.object.Namespace == namespace && c.object.Name == name:
		return inventory.Result{Status: inventory.Found, Object: c.object}
	}
	return inventory.Result{Status: inventory.Absent}
}

// admit returns the rules that deny the job once its ConfigMap has been created.
func admit(t *testing.T, text []byte, request rule.Request) []string {
	var served []*manifest.Object
	for _, input := range ruletest.Inputs(t, text) {
		served = append(served, manifest.FromJSON(input.Object.Identity, input.Object.JSON()))
	}
	e, err := engine.New(config.Default(), policies.All())
	require.NoError(t, err)
	verdict, err := e.Validate(t.Context(), engine.Input{Object: served[1], Inventory: oneConfigMap{object: served[0]}, Request: &request})
	require.NoError(t, err)
	var denials []string
	for _, f := range verdict.Findings {
		if f.Severity == rule.Error {
			assert.Same(t, served[1], f.Object, "a denial names a field of the job")
			denials = append(denials, f.Rule)
		}
	}
	return denials
}

func TestOneBrokenInvariantGivesOneError(t *testing.T) {
	const name, namespace, label, npus = "ascend-rings-name", "ascend-rings-namespace", "ascend-rings-label", "ascend-npu-request"
	for _, c := range []struct{ tag, replacement, at, linted, denied string }{
		{"job-name", "name: bert", "", "", ""},
		{"job-name", "name: bert-2", "reference", name, name},
		{"job-name", "generateName: bert-", "job-name", name, name},
		{"reference", "name: rings-config-gpt", "reference", name, name},
		{"reference", "name: ring-config-bert", "reference", name, name},
		// A cluster shows only that the ConfigMap is not there.
		{"table-name", "name: rings-config-gpt", "table-name", name, namespace},
		{"table-name", "name: bert", "table-name", name, namespace},
		{"table-namespace", "namespace: other", "table-namespace", namespace, namespace},
		{"job-namespace", "namespace: other", "table-namespace", namespace, namespace},
		// kubectl may be given the namespace that a file leaves out.
		{"table-namespace", "", "", "", namespace},
		{"job-namespace", "", "", "", namespace},
		{"table-label", "ring-controller.atlas: ascend-910b", "table-label", label, label},
		{"job-label", "ring-controller.atlas: ascend-910b", "job-label", label, label},
		{"pod-label", "ring-controller.atlas: ascend-910b", "pod-label", label, label},
		{"table-label", "", "table-labels", label, label},
		{"job-label", "", "job-labels", label, label},
		{"pod-label", "", "pod-labels", label, label},
		{"request", "huawei.com/Ascend910: 4", "request", npus, npus},
		{"request", "huawei.com/Ascend910: 16", "request", npus, npus},
		{"request", "huawei.com/Ascend310: 8", "request", npus, npus},
		{"limit", "huawei.com/Ascend910: 4", "limit", npus, npus},
		{"limit", "huawei.com/Ascend910: 7", "limit", npus, npus},
		{"limit", "huawei.com/Ascend910: 500m", "limit", npus, npus},
		{"limit", "", "limits", npus, npus},
		{"limit", `huawei.com/Ascend910: "8000m"`, "", "", ""},
		{"request", "", "", "", ""},
	} {
		t.Run(c.tag+" "+c.replacement, func(t *testing.T) {
			text := edited(t, c.tag, c.replacement)
			var want, got []string
			if c.linted != "" {
				want = append(want, fmt.Sprintf("line %d: %s", lineOf(t, c.at), c.linted))
			}
			for _, f := range ruletest.Lint(t, nil, policies.All(), text) {
				if f.Severity == rule.Error {
					got = append(got, fmt.Sprintf("line %d: %s", f.Position().Line, f.Rule))
				}
			}
			assert.Equal(t, want, got)
			assert.Equal(t, c.denied, strings.Join(admit(t, text, rule.Request{Operation: rule.Create}), " "))
		})
	}
}

func TestAbsentTableIsNotDeniedOnDryRunOrIfOptional(t *testing.T) {
	text := edited(t, "table-namespace", "namespace: other")
	assert.Empty(t, admit(t, text, rule.Request{Operation: rule.Create, DryRun: true}))
	optional := append(text, "                optional: true\n"...)
	assert.Empty(t, admit(t, optional, rule.Request{Operation: rule.Create}))
}
