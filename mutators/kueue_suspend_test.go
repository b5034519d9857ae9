package mutators

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

type clusterWithoutKueue struct{ inventory.None }

func (clusterWithoutKueue) Serves(context.Context, inventory.Kind) bool { return false }

func queuedJob(kind, metadata, spec string) string {
	return fmt.Sprintf("{%s, metadata: {name: sweep, labels: {kueue.x-k8s.io/queue-name: batch}, %s}, spec: {%s}}", kind, metadata, spec)
}

func suspendEngine(t *testing.T, configText string) *engine.Engine {
	t.Helper()
	cfg, err := config.Parse(config.FileName, []byte(configText))
	require.NoError(t, err)
	e, err := engine.New(cfg, []*rule.Rule{&KueueSuspend})
	require.NoError(t, err)
	return e
}

const batchJobKind = "apiVersion: batch/v1, kind: Job"

func TestSuspendIsInjectedExactlyWhereItIsDemanded(t *testing.T) {
	const (
		pytorch  = "apiVersion: kubeflow.org/v1, kind: PyTorchJob"
		ray      = "apiVersion: ray.io/v1, kind: RayJob"
		optIn    = "settings: {kueue: {namespaceSelector: managed=yes}}"
		labelled = "\n---\n{apiVersion: v1, kind: Namespace, metadata: {name: lab, labels: {managed: %q}}}"
	)
	inLab := queuedJob(batchJobKind, "namespace: lab", "")
	for _, test := range []struct {
		name, config, job, suspends string
		inventory                   inventory.Inventory
	}{
		{name: "Job", job: inLab, suspends: "spec.suspend"},
		{name: "explicit false", job: queuedJob(batchJobKind, "", "suspend: false"), suspends: "spec.suspend"},
		{name: "MPIJob", job: queuedJob("apiVersion: kubeflow.org/v2beta1, kind: MPIJob", "", ""), suspends: "spec.runPolicy.suspend"},
		{name: "JobSet", job: queuedJob("apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet", "", ""), suspends: "spec.suspend"},
		{name: "TrainJob", job: queuedJob("apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob", "", ""), suspends: "spec.suspend"},
		{name: "RayJob", job: queuedJob(ray, "", ""), suspends: "spec.suspend"},
		{name: "PyTorchJob if managed", config: "settings: {kueue: {kinds: [PyTorchJob]}}", job: queuedJob(pytorch, "", ""), suspends: "spec.runPolicy.suspend"},
		{name: "a CronJob's Job", job: queuedJob(batchJobKind, "ownerReferences: [{kind: CronJob, controller: true}]", ""), suspends: "spec.suspend"},
		{name: "selected namespace", config: optIn, job: inLab + fmt.Sprintf(labelled, "yes"), suspends: "spec.suspend"},

		{name: "already suspended", job: queuedJob(batchJobKind, "", "suspend: true")},
		{name: "no queue", job: "{" + batchJobKind + ", metadata: {name: sweep}}"},
		{name: "empty queue", job: "{" + batchJobKind + ", metadata: {labels: {kueue.x-k8s.io/queue-name: ''}}}"},
		{name: "prebuilt workload", job: queuedJob(batchJobKind, "annotations: {kueue.x-k8s.io/prebuilt-workload-name: sweep}", "")},
		{name: "child", job: queuedJob(batchJobKind, "ownerReferences: [{kind: JobSet, controller: true}]", "")},
		{name: "existing Ray cluster", job: queuedJob(ray, "", "clusterSelector: {ray.io/cluster: shared}")},
		{name: "PyTorchJob by default", job: queuedJob(pytorch, "", "")},
		{name: "Volcano Job", job: queuedJob("apiVersion: batch.volcano.sh/v1alpha1, kind: Job", "", "")},
		{name: "system namespace", job: queuedJob(batchJobKind, "namespace: kube-system", "")},
		{name: "unselected namespace", config: optIn, job: inLab + fmt.Sprintf(labelled, "no")},
		{name: "unknown namespace", config: optIn, job: inLab},
		{name: "no Kueue", job: inLab, inventory: clusterWithoutKueue{}},
	} {
		t.Run(test.name, func(t *testing.T) {
			e, input := suspendEngine(t, test.config), ruletest.Inputs(t, []byte(test.job))[0]
			input.Request = &rule.Request{Operation: rule.Create}
			if test.inventory != nil {
				input.Inventory = test.inventory
			}
			mutation, err := e.Mutate(t.Context(), input)
			require.NoError(t, err)
			verdict, err := e.Validate(t.Context(), input)
			require.NoError(t, err)
			if test.suspends == "" {
				assert.Empty(t, mutation.Patch)
				assert.Empty(t, verdict.Findings)
				return
			}
			require.Len(t, verdict.Findings, 1)
			denial := verdict.Findings[0]
			assert.Equal(t, rule.Error, denial.Severity)
			assert.Equal(t, test.suspends, denial.Path.String())
			assert.Equal(t, "true", mutation.Object.Tree().Find(denial.Path).Literal())
		})
	}
}

func TestSuspendIsDemandedOnlyAtCreation(t *testing.T) {
	judge := func(metadata string, request *rule.Request) []*rule.Finding {
		input := ruletest.Inputs(t, []byte(queuedJob(batchJobKind, metadata, "")))[0]
		input.Request = request
		verdict, err := suspendEngine(t, "").Validate(t.Context(), input)
		require.NoError(t, err)
		return verdict.Findings
	}
	assert.Empty(t, judge("", &rule.Request{Operation: rule.Update}))
	assert.Empty(t, judge("resourceVersion: '7'", nil), "a live job")
	inFile := judge("", nil)
	require.Len(t, inFile, 1)
	assert.Equal(t, rule.Note, inFile[0].Severity)
	assert.Empty(t, inFile[0].Fix)
}

func TestKueueSettingsAreChecked(t *testing.T) {
	for setting, complaint := range map[string]string{"kinds: [VolcanoJob]": "use Job, JobSet", "namespaceSelector: a in b": "not a label selector"} {
		_, err := config.Parse(config.FileName, []byte("settings: {kueue: {"+setting+"}}"))
		assert.ErrorContains(t, err, complaint)
	}
}
