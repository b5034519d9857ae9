// Package pod holds the pod rules to the verdicts of a real API server.
package pod

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	podrules "github.com/hpcpolicy/hpcpolicy/policies/pod"
	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

const (
	podSpec    = `{containers: [{name: main, image: example.com/solver, %s}], %s}`
	barePod    = `{apiVersion: v1, kind: Pod, metadata: {name: solver, namespace: default}, spec: %s}`
	volcanoJob = "apiVersion: batch.volcano.sh/v1alpha1\nkind: Job\nmetadata: {name: solver}\nspec: {tasks: [{replicas: 1, template: {spec: %s}}]}"
)

func TestRulesAgreeWithTheAPIServer(t *testing.T) {
	table, err := os.ReadFile("testdata/pods.txt")
	require.NoError(t, err)
	server := cluster.New(t)
	for line := range bytes.Lines(table) {
		columns := strings.Split(strings.TrimSpace(string(line)), "|")
		if len(columns) != 3 || line[0] == '#' {
			continue
		}
		want, spec := strings.TrimSpace(columns[0]), fmt.Sprintf(podSpec, columns[1], columns[2])
		t.Run(columns[1]+columns[2], func(t *testing.T) {
			var got []string
			for _, f := range ruletest.Lint(t, nil, podrules.Rules.Rules, fmt.Appendf(nil, volcanoJob, spec)) {
				if f.Severity == rule.Error {
					got = append(got, f.Rule)
				}
			}
			var pod unstructured.Unstructured
			require.NoError(t, yaml.Unmarshal(fmt.Appendf(nil, barePod, spec), &pod.Object))
			err := server.Client.Create(t.Context(), &pod, client.DryRunAll, client.FieldValidation("Strict"))
			if want == "ok" {
				assert.NoError(t, err)
				assert.Empty(t, got)
				return
			}
			assert.True(t, apierrors.IsInvalid(err), "the API server said: %v", err)
			assert.Equal(t, []string{"pod-" + want}, got)
		})
	}
}
