package integration_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/test/jobs"
)

func TestEachBrokenInvariantIsDeniedUnderItsRule(t *testing.T) {
	in := sharedInstall(t)
	namespace := in.namespace(t, "")
	for _, name := range []string{"sound", "other", "label"} {
		require.NoError(t, in.Client.Create(t.Context(), rankTableJob(namespace, name).ConfigMap()))
	}
	require.NoError(t, in.Client.Create(t.Context(), rankTableJob(in.namespace(t, ""), "elsewhere").ConfigMap()))
	assert.NoError(t, in.admin.create(rankTableJob(namespace, "sound")).err)

	for rule, job := range map[string]*jobs.Job{
		"ascend-rings-name":      jobs.Volcano("name").Replicas(2).Device(jobs.NPU, 8).RankTableOf("other"),
		"ascend-rings-namespace": rankTableJob(namespace, "elsewhere"),
		"ascend-rings-label":     rankTableJob(namespace, "label").PodLabel("ring-controller.atlas", "ascend-910b"),
		"ascend-npu-request":     faultyJob(namespace, "npus"),
		"cxi-device-missing":     jobs.Volcano("device").Env("FI_PROVIDER", "cxi"),
		"cxi-request-limit":      fabricJob(namespace, "request").Request(jobs.CXI, 2),
		"spread-selector-misses": fabricJob(namespace, "spread").PodLabel("app", "solver").SpreadOver("app", "solvre"),
		"kueue-suspend":          jobs.MPI("queued").Queue("main").Annotate(engine.SkipAnnotation, "all"),
	} {
		o := in.admin.create(job.In(namespace))
		assert.Equal(t, []string{rule}, o.deniedBy(), "%v", o.err)
	}
}

func TestKubectlShowsEveryErrorAndWarning(t *testing.T) {
	in := sharedInstall(t)
	job := faultyJob(in.namespace(t, ""), "two").Role("io").Env("FI_PROVIDER", "cxi").Command("echo $VC_TASK_INDEX").Annotate(engine.SkipAnnotation, "all")
	out, err := in.Kubectl(string(job.Manifest().JSON()), "create", "-f", "-")
	require.Error(t, err)
	assert.Contains(t, out.Stderr, "denied the request: 2 errors\n")
	assert.Regexp(t, `(?m)^  spec.tasks\[0\].template.spec.containers\[0\].resources.\S+: .* \[ascend-npu-request\]\n    help: \w+`, out.Stderr)
	assert.Regexp(t, `(?m)^  spec.tasks\[1\].template.spec.containers\[0\].\S+: .* \[cxi-device-missing\]\n    help: \w+`, out.Stderr)
	assert.Contains(t, out.Stderr, "Warning: [volcano-add-env] spec.tasks[1].template.spec.containers[0].command[2]: ")
}

func TestVolcanoJobsGetTheirPlugins(t *testing.T) {
	in := sharedInstall(t)
	namespace := in.namespace(t, "")
	ascend := rankTableJob(namespace, "ascend").Replicas(1)
	require.NoError(t, in.Client.Create(t.Context(), ascend.ConfigMap()))
	for _, job := range []*jobs.Job{ascend, fabricJob(namespace, "fabric"), fabricJob(namespace, "generated").GenerateName()} {
		first := in.admin.create(job, client.DryRunAll)
		assert.JSONEq(t, `{"env": [], "ssh": [], "svc": ["--disable-network-policy=true"]}`, string(first.field(t, "spec.plugins").JSON()))

		mutations := in.webhook.Metric("hpcpolicy_mutations_total")
		second := in.admin.createObject(first.object)
		require.NoError(t, second.err)
		assert.Equal(t, first.object.Object["spec"], second.object.Object["spec"])
		assert.Equal(t, mutations, in.webhook.Metric("hpcpolicy_mutations_total"), "a second mutation yields no patch")
	}
}

func TestFieldsUnknownToOurTypesSurviveMutation(t *testing.T) {
	in := sharedInstall(t)
	const worker = "spec.replicaSpecs.Master.template.spec"
	out := in.kubectl(t, `
apiVersion: mindxdl.gitee.com/v1
kind: AscendJob
metadata: {name: future, labels: {framework: pytorch}}
spec:
  futureField: kept
  schedulerName: volcano
  replicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
            - name: ascend
              image: example.com/solver:1.0
              resources: {futureField: kept, limits: {huawei.com/Ascend910: 8}}
`, "create", "-f", "-", "-n", in.namespace(t, "warn"), "-o", "jsonpath={.spec.futureField} {."+worker+".containers[0].resources}")
	assert.Regexp(t, `^kept \{"futureField":"kept","limits":.*,"requests":\{"huawei.com/Ascend910":"?8"?\}\}$`, out.Stdout)
}

func TestQueuedJobIsSuspendedOnlyOnCreation(t *testing.T) {
	in := sharedInstall(t)
	namespace := in.namespace(t, "")
	created := in.admin.create(jobs.MPI("queued").In(namespace).Queue("main").Set("spec.runPolicy.suspend", false))
	assert.Equal(t, "true", created.field(t, "spec.runPolicy.suspend").Text)

	started := in.admin.edit(t, created.object, "spec.runPolicy.suspend", false)
	assert.Equal(t, "false", started.field(t, "spec.runPolicy.suspend").Text)
	assert.Equal(t, created.field(t, "spec.mpiReplicaSpecs").JSON(), started.field(t, "spec.mpiReplicaSpecs").JSON())
	assert.Empty(t, started.warnings)

	in.upgrade(t, "config: {mutators: {kueue-suspend: false}}")
	assert.Equal(t, []string{"kueue-suspend"}, in.admin.create(jobs.MPI("unsuspended").In(namespace).Queue("main")).deniedBy())
}

func TestConfigMapAndJobBackToBackAreNeverDenied(t *testing.T) {
	in := sharedInstall(t)
	namespace := in.namespace(t, "")
	for i := range 200 {
		job := rankTableJob(namespace, fmt.Sprint("job-", i))
		if i%10 == 0 {
			require.Equal(t, []string{"ascend-rings-namespace"}, in.admin.create(job).deniedBy(), "its absence must not be remembered")
		}
		require.NoError(t, in.Client.Create(t.Context(), job.ConfigMap(), client.DryRunAll))
		require.NoError(t, in.admin.create(job, client.DryRunAll).err)
		require.NoError(t, in.Client.Create(t.Context(), job.ConfigMap()))
		require.NoError(t, in.admin.create(job).err)
	}
}

func TestReapplyingKeepsWhatWasInjected(t *testing.T) {
	in := sharedInstall(t)
	for first, again := range map[string]string{"apply": "apply", "apply --server-side": "apply --server-side", "create": "replace"} {
		t.Run(again, func(t *testing.T) {
			job := fabricJob(in.namespace(t, ""), "fabric")
			submit := func(command string) string {
				const injected = "jsonpath={.spec.plugins} {.spec.tasks[0].template} {.metadata.annotations.hpcpolicy\\.io/injected}"
				return in.kubectl(t, string(job.Manifest().JSON()), append(strings.Fields(command), "-f", "-", "-o", injected)...).Stdout
			}
			created := submit(first)
			require.Contains(t, created, "topologySpreadConstraints")
			assert.Equal(t, created, submit(again))
			job.Replicas(1)
			assert.Equal(t, created, submit(again), "scaling must change no template")
		})
	}
}

func TestOnlyAnOperatorsChildrenAreExempt(t *testing.T) {
	in := sharedInstall(t)
	namespace := in.namespace(t, "")
	operator := in.as(t, "system:serviceaccount:mpi-operator:mpi-operator")
	launcher := func() *jobs.Job { return jobs.Batch("launcher").GenerateName().In(namespace).Env("FI_PROVIDER", "cxi") }
	child := launcher().ChildOf("kubeflow.org/v2beta1", "MPIJob")
	assert.NoError(t, operator.create(child).err)

	want := []string{"cxi-device-missing"}
	assert.Equal(t, want, in.admin.create(child).deniedBy(), "an ownerReference can be forged")
	assert.Equal(t, want, in.as(t, "system:serviceaccount:"+namespace+":mpi-operator").create(child).deniedBy(), "so can an account's name")
	assert.Equal(t, want, operator.create(launcher().ChildOf("batch.volcano.sh/v1alpha1", "CronJob")).deniedBy(), "this parent was never judged")
}

func TestModesByNamespaceAndForTheCluster(t *testing.T) {
	in := sharedInstall(t)
	check := func(t *testing.T, label, mode string) {
		t.Helper()
		namespace := in.namespace(t, label)
		counted := func() float64 {
			return in.webhook.Metric("hpcpolicy_findings_total", `rule="`+faultyRule+`"`, `mode="`+mode+`"`)
		}
		before := counted()
		faulty, sound := in.admin.create(faultyJob(namespace, "faulty")), in.admin.create(fabricJob(namespace, "sound"))
		assert.Equal(t, before+1, counted(), "label %q", label)
		assert.Equal(t, mode == "audit", sound.field(t, "spec.plugins") == nil, "label %q: only audit leaves a job unchanged", label)
		switch mode {
		case "enforce":
			assert.Equal(t, []string{faultyRule}, faulty.deniedBy())
		case "warn":
			require.NoError(t, faulty.err)
			require.NotEmpty(t, faulty.warnings)
			assert.Contains(t, faulty.warnings[0], "would be denied: ["+faultyRule+"]")
		case "audit":
			require.NoError(t, faulty.err)
			assert.Empty(t, faulty.warnings)
		}
	}
	for label, mode := range map[string]string{"": "enforce", "misspelt": "enforce", "enforce": "enforce", "warn": "warn", "audit": "audit"} {
		check(t, label, mode)
	}
	in.upgrade(t, "config: {webhook: {mode: audit}}")
	for label, mode := range map[string]string{"": "audit", "enforce": "enforce", "warn": "warn"} {
		check(t, label, mode)
	}
}

func TestExceptionsHoldUntilTheyExpire(t *testing.T) {
	in := sharedInstall(t)
	namespace := in.namespace(t, "")
	in.upgrade(t, fmt.Sprintf(`
config:
  exceptions:
    - {rule: %[1]s, namespace: %[2]s, name: "waived-*", reason: a test, expires: "2999-01-01"}
    - {rule: %[1]s, namespace: %[2]s, name: expired, reason: a test, expires: "2001-01-01"}
`, faultyRule, namespace))
	assert.NoError(t, in.admin.create(faultyJob(namespace, "waived").GenerateName()).err)
	for _, job := range []*jobs.Job{
		faultyJob(namespace, "expired"), faultyJob(namespace, "another"), faultyJob(in.namespace(t, ""), "waived-1"),
		faultyJob(namespace, "self-waived").Annotate(engine.SkipAnnotation, "all").Label("hpcpolicy.io/mode", "audit"),
	} {
		assert.Equal(t, []string{faultyRule}, in.admin.create(job).deniedBy(), job.Object().GetName())
	}
}
