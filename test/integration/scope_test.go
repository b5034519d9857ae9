package integration_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
	"github.com/hpcpolicy/hpcpolicy/test/cluster"
	"github.com/hpcpolicy/hpcpolicy/test/jobs"
)

// validations counts how often a dry run of creating the object reaches the validator.
func (in *install) validations(t *testing.T, object client.Object) int {
	t.Helper()
	before := in.webhook.Metric("hpcpolicy_decisions_total", `hook="validate"`)
	if o := (outcome{err: in.Client.Create(t.Context(), object, client.DryRunAll)}); o.deniedBy() == nil {
		require.NoError(t, o.err)
	}
	return int(in.webhook.Metric("hpcpolicy_decisions_total", `hook="validate"`) - before)
}

func TestTheChartAndTheEngineAgreeOnWhichDeploymentsConcernUs(t *testing.T) {
	in, defaults := sharedInstall(t), settings.Default()
	deployments := []*jobs.Job{
		jobs.Deployment("plain"),
		jobs.Deployment("gpu").Device(jobs.GPU, 1).Env("FI_PROVIDER", "tcp").Queue("main"),
		jobs.Deployment("npu").Limit(jobs.NPU, 1),
		jobs.Deployment("virtual-npu").Device("huawei.com/npu-core", 1),
		jobs.Deployment("provider").Env("FI_PROVIDER", "CXI,tcp"),
		jobs.Deployment("vni").Annotate("vni", "true"),
		jobs.Deployment("pod-vni").Set("spec.template.metadata.annotations.vni", "true"),
		jobs.Deployment("ranks").RankTable(),
	}
	for _, pattern := range defaults.Slingshot.Resources {
		deployments = append(deployments, jobs.Deployment("cxi").Device(corev1.ResourceName(strings.Replace(pattern, "*", "3", 1)), 1))
	}
	for _, deployment := range deployments {
		w, err := workload.From(deployment.Manifest())
		require.NoError(t, err)
		assert.Equal(t, analysis.InScope(w, &defaults), in.validations(t, deployment.Object()) == 1, w.Name)
	}
}

func TestOnlyWhatConcernsUsIsSent(t *testing.T) {
	in := sharedInstall(t)
	excluded := in.namespace(t, "")
	plain, fabric := jobs.Batch("plain").Request(corev1.ResourceCPU, 1).Object(), jobs.Deployment("fabric").Device("example.com/nic", 1).Object()
	for object, want := range map[client.Object]int{
		jobs.Batch("gpu").Limit(jobs.GPU, 1).Object():       1,
		jobs.Batch("queued").Queue("main").Object():         1,
		jobs.Volcano("job").In(excluded).Object():           1,
		jobs.Volcano("job").ConfigMap():                     1,
		plain.DeepCopy():                                    0,
		fabric.DeepCopy():                                   0,
		faultyJob("kube-system", "job").Object():            0,
		faultyJob(cluster.WebhookNamespace, "job").Object(): 0,
		&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "plain"}}: 0,
	} {
		assert.Equal(t, want, in.validations(t, object), "%s/%s", object.GetNamespace(), object.GetName())
	}

	in.upgrade(t, `
admission: {allBatchJobs: true, excludeNamespaces: [`+excluded+`]}
config: {settings: {slingshot: {resources: [example.com/nic]}}}`)
	assert.Equal(t, 1, in.validations(t, plain))
	assert.Equal(t, 1, in.validations(t, fabric))
	assert.Equal(t, 0, in.validations(t, jobs.Volcano("job").In(excluded).Object()))
}

func TestTheServiceAccountHasTheLeastRights(t *testing.T) {
	in := sharedInstall(t)
	can := func(args ...string) bool {
		out, _ := in.Kubectl("", append([]string{"auth", "can-i", "--as", "system:serviceaccount:" + cluster.WebhookNamespace + ":hpcpolicy"}, args...)...)
		require.Regexp(t, `^(yes|no)`, out.Stdout, out.Stderr)
		return strings.HasPrefix(out.Stdout, "yes")
	}
	for _, kind := range inventory.Kinds {
		assert.True(t, can("get", strings.TrimSuffix(kind.Resource+"."+kind.Group, ".")), kind.Name)
	}
	assert.True(t, can("update", "validatingwebhookconfigurations/hpcpolicy"))
	for _, args := range [][]string{
		{"list", "secrets", "-n", "default"},
		{"get", "secrets", "-n", "default"},
		{"update", "secrets/another", "-n", cluster.WebhookNamespace},
		{"update", "validatingwebhookconfigurations/another"},
		{"update", "mutatingwebhookconfigurations/another"},
		{"list", "configmaps"},
		{"create", "configmaps"},
	} {
		assert.False(t, can(args...), args)
	}
}

func TestThePlainManifestsApplyAndThePodIsRestricted(t *testing.T) {
	in := sharedInstall(t)
	in.kubectl(t, "", "apply", "-k", "../../deploy/manifests", "--server-side", "--force-conflicts", "--dry-run=server")

	var deployment appsv1.Deployment
	require.NoError(t, in.Client.Get(t.Context(), installKey, &deployment))
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: installKey.Namespace, Name: "replica"}, Spec: deployment.Spec.Template.Spec}
	assert.NoError(t, in.Client.Create(t.Context(), pod.DeepCopy(), client.DryRunAll))
	pod.Spec.SecurityContext = nil
	assert.ErrorContains(t, in.Client.Create(t.Context(), pod, client.DryRunAll), `violates PodSecurity "restricted`)
}
