package volcano

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

const jobKind = "apiVersion: batch.volcano.sh/v1alpha1, kind: Job"

func TestFixtures(t *testing.T) { ruletest.Run(t, Rules) }

// judge gives "severity rule" for each finding on the last document. With a request, the job comes as JSON.
func judge(t *testing.T, request *rule.Request, text string) []string {
	t.Helper()
	e, err := engine.New(config.Default(), Rules.Rules)
	require.NoError(t, err)
	inputs := ruletest.Inputs(t, []byte(text))
	input := inputs[len(inputs)-1]
	if input.Request = request; request != nil {
		input.Object = manifest.FromJSON(input.Object.Identity, input.Object.JSON())
	}
	verdict, err := e.Validate(t.Context(), input)
	require.NoError(t, err)
	var found []string
	for _, finding := range verdict.Findings {
		found = append(found, finding.Severity.String()+" "+finding.Rule)
	}
	return found
}

func job(spec string, tasks ...string) string {
	for i, task := range tasks {
		if !strings.Contains(task, "template") {
			tasks[i] += ", template: {spec: {restartPolicy: Never}}"
		}
	}
	return fmt.Sprintf("{%s, metadata: {name: ring}, spec: {tasks: [{%s}], %s}}", jobKind, strings.Join(tasks, "}, {"), spec)
}

func TestWhatIsUncertainIsOnlyAWarning(t *testing.T) {
	const (
		worker  = "name: worker, replicas: 2"
		reducer = "replicas: 1, dependsOn: {name: [worker]}"
		onNPUs  = ", template: {spec: {restartPolicy: Never, containers: [{resources: {limits: {huawei.com/Ascend910: 8}}}]}}"
		closed  = "{apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, metadata: {name: default}, status: {state: Closed}}\n---\n"
	)
	for text, want := range map[string]string{
		"{" + jobKind + "}": "error volcano-tasks",
		job("", "replicas: 1", "name: default0, replicas: 1"): "error volcano-tasks",
		job("plugins: {shh: []}", worker):                     "error volcano-plugin-unknown",
		job("plugins: {gang: []}", worker):                    "error volcano-plugin-unknown",
		job("plugins: {ringsconfigmap: []}", worker):          "warning volcano-plugin-unknown",
		job("plugins: {mpi: []}", worker):                     "error volcano-plugin-role",
		job("plugins: {pytorch: []}", worker):                 "warning volcano-plugin-role",
		job("policies: [{event: PodFailed}]", worker):         "error volcano-policy",
		job("policies: [{exitCode: 1}]", worker):              "warning volcano-policy",
		job("", worker, reducer):                              "error volcano-depends-deadlock",
		job("", worker+onNPUs, reducer):                       "warning volcano-depends-deadlock",
		job("", worker+", minAvailable: 2"+onNPUs, reducer):   "error volcano-depends-deadlock",
		job("schedulerName: other", worker, reducer):          "warning volcano-scheduler",
		job("queue: root", worker):                            "error volcano-queue",
		closed + job("", worker):                              "warning volcano-queue",
	} {
		assert.Equal(t, []string{want}, judge(t, nil, text), text)
	}
}

func TestWhatVolcanoItselfDoesToAJobIsNoFault(t *testing.T) {
	create, update := &rule.Request{Operation: rule.Create}, &rule.Request{Operation: rule.Update}

	claimed := job("volumes: [{mountPath: /data, volumeClaim: {}, volumeClaimName: ring-pvc-1}]", "replicas: 1")
	assert.Equal(t, []string{"error volcano-volumes"}, judge(t, create, claimed))
	assert.Empty(t, judge(t, update, claimed), "the controller wrote the claim's name")

	staged := job("", "name: worker, replicas: 2", "replicas: 1, dependsOn: {name: [worker]}")
	assert.Empty(t, judge(t, update, staged), "the gang was raised once the pods existed")

	assert.Empty(t, judge(t, create, job("", "replicas: 1", "name: spare")), "the webhook dropped a written 0")
	assert.Equal(t, []string{"warning volcano-zero-replicas"}, judge(t, create, job("", "name: worker")))
	assert.Empty(t, judge(t, update, job("minSuccess: 1", "name: worker")), "scaled to nothing")
}

func TestAKeyIsNeverPrinted(t *testing.T) {
	for _, args := range []string{"--ssh-private-key=hunter2", "--ssh-private-key, hunter2", "--ssh-private-key hunter2", "--ssh-privatekey=hunter2", "hunter2"} {
		findings := ruletest.Lint(t, nil, Rules.Rules, []byte(job("plugins: {ssh: ["+args+"]}", "replicas: 1")))
		require.Len(t, findings, 1, args)
		assert.NotContains(t, findings[0].Message+findings[0].Help, "hunter2")
	}
}
