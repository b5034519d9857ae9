package kueue

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	upstream "sigs.k8s.io/kueue/apis/kueue/v1beta2"
	"sigs.k8s.io/kueue/pkg/controller/constants"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/example"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

func TestFixtures(t *testing.T) { ruletest.Run(t, Rules) }

func TestKeysAreUpstreams(t *testing.T) {
	for ours, theirs := range map[string]string{
		queueLabel: constants.QueueLabel, priorityLabel: constants.WorkloadPriorityClassLabel, maxExecTimeLabel: constants.MaxExecTimeSecondsLabel,
		defaultQueue: string(constants.DefaultLocalQueueName), multiKueue: upstream.MultiKueueControllerName,
		requiredTopology: upstream.PodSetRequiredTopologyAnnotation, preferredTopology: upstream.PodSetPreferredTopologyAnnotation,
		unconstrainedTopology: upstream.PodSetUnconstrainedTopologyAnnotation, sliceTopology: upstream.PodSetSliceRequiredTopologyAnnotation,
		sliceConstraints: upstream.PodSetSliceRequiredTopologyConstraintsAnnotation, sliceSize: upstream.PodSetSliceSizeAnnotation,
		podSetGroup: upstream.PodSetGroupName,
	} {
		assert.Equal(t, theirs, ours)
	}
}

func TestKueuesOtherKeysAreNotTakenForSlips(t *testing.T) {
	for name := range strings.FieldsSeq(`admission-gated-by cluster-queue-name job-uid local-queue-name managed multikueue-origin pod-group-name
		pod-group-total-count pod-index-offset podset podset-replica-sizes prebuilt-workload-name priority-boost stopping workload`) {
		assert.Empty(t, intendedKey("kueue.x-k8s.io/"+name), name)
	}
}

// served answers as an API server does: its objects have no file, and what it lacks is absent.
type served struct {
	inventory.None
	objects []*manifest.Object
}

func (s served) Get(_ context.Context, kind inventory.Kind, _, name string) inventory.Result {
	for _, object := range s.objects {
		if object.Kind == kind.Name && object.Name == name {
			return inventory.Result{Status: inventory.Found, Object: manifest.FromJSON(object.Identity, object.JSON())}
		}
	}
	return inventory.Result{Status: inventory.Absent}
}

// admit submits a manifest's last document to a cluster that holds the others.
func admit(t *testing.T, text []byte, operation rule.Operation) (ids []string) {
	t.Helper()
	e, err := engine.New(config.Default(), Rules.Rules)
	require.NoError(t, err)
	objects := manifest.Load("job.yaml", text).Objects
	last := objects[len(objects)-1]
	job := manifest.FromJSON(last.Identity, last.JSON())
	verdict, err := e.Validate(t.Context(), engine.Input{Object: job, Inventory: served{objects: objects}, Request: &rule.Request{Operation: operation}})
	require.NoError(t, err)
	for _, finding := range verdict.Findings {
		assert.Same(t, job, finding.Object, "a submitter sees only their job")
		ids = append(ids, finding.Rule)
	}
	return ids
}

func TestExamplesAreJudgedAlikeInAClusterButNeverOnUpdate(t *testing.T) {
	for _, r := range Rules.Rules {
		e := example.Parse(r.Example())
		assert.Contains(t, admit(t, e.Bad, rule.Create), r.ID)
		assert.NotContains(t, admit(t, e.Good, rule.Create), r.ID)
		assert.Empty(t, admit(t, e.Bad, rule.Update), r.ID)
	}
}

func TestWhatKueueMayNotRefuseIsAWarning(t *testing.T) {
	for job, want := range map[string]rule.Severity{
		"apiVersion: batch/v1, kind: Job, metadata: {labels: {%s: Batch}}":               rule.Error,
		"apiVersion: batch/v1, kind: Job, metadata: {labels: {%s: QUEUE_NAME}}":          rule.Warning,
		"apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {labels: {%s: Batch}}": rule.Warning,
	} {
		findings := ruletest.Lint(t, nil, []*rule.Rule{&LabelValue}, fmt.Appendf(nil, "{"+job+"}", queueLabel))
		require.Len(t, findings, 1, job)
		assert.Equal(t, want, findings[0].Severity, job)
	}
}
