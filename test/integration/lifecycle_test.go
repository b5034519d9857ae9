package integration_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/hpcpolicy/hpcpolicy/test/cluster"
	"github.com/hpcpolicy/hpcpolicy/test/jobs"
)

var installKey = client.ObjectKey{Namespace: cluster.WebhookNamespace, Name: "hpcpolicy"}

// TestLifecycle follows one install from before its first day to after its last. Its steps run in order.
func TestLifecycle(t *testing.T) {
	c := cluster.New(t, cluster.Volcano, cluster.MPI)
	older := newSubmitter(t, c.Config).create(faultyJob("default", "older").Replicas(2))
	require.NoError(t, older.err)
	in := ownInstall(t, c, "drainSeconds: 4")
	_, err := in.webhook.AddReplica()
	require.NoError(t, err)

	t.Run("it starts from an empty Secret", in.startsFromAnEmptySecret)
	t.Run("an older faulty job can be managed but not made worse", func(t *testing.T) { in.managesAnOlderJob(t, older) })
	t.Run("a CRD installed later is picked up", in.picksUpKueue)
	t.Run("a bad config keeps the last good one", in.reloadsLive)
	t.Run("it serves through a renewal", in.servesThroughARenewal)
	t.Run("stopping replicas in turn fails no request", in.rollsUnderLoad)
	t.Run("a slow or unreachable API server gives unknown", in.survivesItsAPIServer)
	t.Run("an outage stops only new HPC jobs where enforced", in.survivesAnOutage)
	t.Run("one command switches it off", in.switchesOff)
}

func (in *install) secret(t testing.TB) *corev1.Secret {
	secret := &corev1.Secret{}
	require.NoError(t, in.Client.Get(context.Background(), installKey, secret))
	return secret
}

// clientTLS trusts what the API server trusts.
func (in *install) clientTLS(t testing.TB) *tls.Config {
	roots := x509.NewCertPool()
	require.True(t, roots.AppendCertsFromPEM(in.secret(t).Data["ca.crt"]))
	return &tls.Config{RootCAs: roots, ServerName: "hpcpolicy." + cluster.WebhookNamespace + ".svc"}
}

func (in *install) servedCertificate(t *testing.T, replica *cluster.Replica) string {
	connection, err := tls.Dial("tcp", replica.Address, in.clientTLS(t))
	require.NoError(t, err)
	defer connection.Close()
	return string(connection.ConnectionState().PeerCertificates[0].Raw)
}

func (in *install) startsFromAnEmptySecret(t *testing.T) {
	manifests, err := cluster.Render("")
	require.NoError(t, err)
	assert.NotRegexp(t, `caBundle|tls\.crt`, manifests)
	assert.Equal(t, in.servedCertificate(t, in.webhook.Replicas[0]), in.servedCertificate(t, in.webhook.Replicas[1]))
	assert.Equal(t, []string{faultyRule}, in.admin.create(faultyJob("default", "new")).deniedBy())
}

func (in *install) managesAnOlderJob(t *testing.T, older *outcome) {
	job := older.object
	for path, value := range map[string]any{"metadata.labels.team": "climate", "spec.tasks[0].replicas": 4, "metadata.finalizers": []string{"example.com/hold"}} {
		edited := in.admin.edit(t, job, path, value)
		require.NoError(t, edited.err, path)
		assert.Nil(t, edited.field(t, "spec.plugins"), "an update injects nothing new")
	}
	const env = "spec.tasks[0].template.spec.containers[0].env"
	newFault := []corev1.EnvVar{{Name: "FI_PROVIDER", Value: "cxi"}}
	assert.Equal(t, []string{"cxi-device-missing"}, in.admin.edit(t, job, env, newFault).deniedBy())

	require.NoError(t, in.Client.Delete(t.Context(), job))
	assert.NoError(t, in.admin.edit(t, job, env, newFault).err, "nothing is denied to an object that is being deleted")
	require.NoError(t, in.admin.edit(t, job, "metadata.finalizers", []string{}).err)
	assert.True(t, apierrors.IsNotFound(in.Client.Get(t.Context(), client.ObjectKeyFromObject(job), job)))
}

func (in *install) picksUpKueue(t *testing.T) {
	queued := jobs.MPI("queued").Queue("main")
	assert.Equal(t, "false", in.admin.create(queued, client.DryRunAll).field(t, "spec.runPolicy.suspend").Text, "nothing would resume it")
	require.NoError(t, in.Install(cluster.Kueue))
	require.Eventually(t, func() bool {
		o := in.admin.create(queued, client.DryRunAll)
		return o.err == nil && o.field(t, "spec.runPolicy.suspend").Text == "true"
	}, patience, 4*tick)

	require.NoError(t, in.Install(cluster.Ascend))
	_, err := in.Kubectl(`
apiVersion: mindxdl.gitee.com/v1
kind: AscendJob
metadata: {name: late}
spec: {replicaSpecs: {Master: {template: {spec: {containers: [{name: ascend, resources: {requests: {huawei.com/Ascend910: 4}, limits: {huawei.com/Ascend910: 8}}}]}}}}}
`, "create", "-f", "-")
	assert.ErrorContains(t, err, "["+faultyRule+"]")
}

// reloadsLive sends no signal: the files change as they do in a pod, and that is all.
func (in *install) reloadsLive(t *testing.T) {
	write := func(text string, valid float64) {
		t.Helper()
		config := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: installKey.Namespace, Name: installKey.Name}, Data: map[string]string{"config.yaml": text}}
		require.NoError(t, in.Client.Update(t.Context(), config))
		for _, replica := range in.webhook.Replicas {
			before := replica.Metric("hpcpolicy_config_reloads_total")
			require.NoError(t, replica.SyncVolumes())
			require.Eventually(t, func() bool { return replica.Metric("hpcpolicy_config_reloads_total") > before }, patience, tick)
			require.Equal(t, valid, replica.Metric("hpcpolicy_config_valid"))
		}
	}
	submit := func() *outcome { return in.admin.create(faultyJob("default", "faulty"), client.DryRunAll) }
	write("rules: {"+faultyRule+": warning}", 1)
	assert.NoError(t, submit().err)
	write("\nrules: {no-such-rule: error}", 0)
	assert.NoError(t, submit().err)
	assert.Regexp(t, `the config was refused.*config.yaml:2:9: there is no rule or family`, in.webhook.Replicas[0].Log())
	write("version: 1", 1)
	assert.Equal(t, []string{faultyRule}, submit().deniedBy())
}

// underLoad submits jobs while work runs, and fails if one is refused or is let through unmutated.
func (in *install) underLoad(t *testing.T, work func()) {
	var stop atomic.Bool
	var sent atomic.Int64
	var clients sync.WaitGroup
	defer clients.Wait()
	defer stop.Store(true)
	for i := range 4 {
		clients.Go(func() {
			for !stop.Load() {
				o := in.admin.create(fabricJob("default", fmt.Sprint("load-", i)), client.DryRunAll)
				if !assert.NoError(t, o.err) || !assert.Contains(t, o.object.Object["spec"], "plugins") {
					return
				}
				sent.Add(1)
			}
		})
	}
	awaitRequests := func() {
		from := sent.Load()
		require.Eventually(t, func() bool { return sent.Load() > from+20 || t.Failed() }, patience, tick)
	}
	awaitRequests()
	work()
	awaitRequests()
}

func (in *install) servesThroughARenewal(t *testing.T) {
	old := in.servedCertificate(t, in.webhook.Replicas[0])
	in.underLoad(t, func() {
		secret := in.secret(t)
		secret.Data["tls.crt"], secret.Data["tls.key"] = expiringCertificate(t, secret)
		require.NoError(t, in.Client.Update(t.Context(), secret))
		for _, replica := range in.webhook.Replicas {
			require.Eventually(t, func() bool { return in.servedCertificate(t, replica) != old && !expiresSoon(replica) }, patience, tick)
		}
	})
}

func (in *install) rollsUnderLoad(t *testing.T) {
	in.underLoad(t, func() {
		for _, replica := range in.webhook.Replicas {
			require.NoError(t, replica.Stop())
			require.NoError(t, replica.Start())
		}
	})
	assert.Positive(t, in.webhook.Replicas[0].Metric("hpcpolicy_decisions_total"), "the new replica took over")
}

func (in *install) survivesAnOutage(t *testing.T) {
	enforced := []string{"default", in.namespace(t, "enforce")}
	suspended := in.admin.create(jobs.MPI("waiting").Set("spec.runPolicy.suspend", true).Set("metadata.finalizers", []string{"example.com/hold"}))
	require.NoError(t, suspended.err)
	for _, replica := range in.webhook.Replicas {
		replica.Kill()
	}
	for _, namespace := range enforced {
		assert.ErrorContains(t, in.admin.create(fabricJob(namespace, "new")).err, "failed calling webhook")
		assert.ErrorContains(t, in.admin.create(jobs.Batch("gpu").In(namespace).Limit(jobs.GPU, 1)).err, "failed calling webhook")
		assert.NoError(t, in.admin.create(jobs.Batch("plain").In(namespace)).err)
		assert.NoError(t, in.admin.create(jobs.Deployment("plain").In(namespace).Limit(jobs.GPU, 1)).err)
		assert.NoError(t, in.Client.Create(t.Context(), &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "plain"}}))
		assert.NoError(t, in.Client.Create(t.Context(), rankTableJob(namespace, "ranks").ConfigMap()))
	}
	for _, mode := range []string{"warn", "audit"} {
		assert.NoError(t, in.admin.create(faultyJob(in.namespace(t, mode), "new")).err, mode)
	}
	assert.NoError(t, in.admin.edit(t, suspended.object, "spec.runPolicy.suspend", false).err)
	launcher := jobs.Batch("launcher").Limit(jobs.GPU, 1).ChildOf("kubeflow.org/v2beta1", "MPIJob")
	assert.NoError(t, in.as(t, "system:serviceaccount:mpi-operator:mpi-operator").create(launcher).err)
	assert.NoError(t, in.Client.Delete(t.Context(), suspended.object))
	assert.NoError(t, in.admin.edit(t, suspended.object, "metadata.finalizers", []string{}).err)
}

func (in *install) switchesOff(t *testing.T) {
	in.kubectl(t, "", "delete", "validatingwebhookconfiguration,mutatingwebhookconfiguration", "hpcpolicy")
	assert.Eventually(t, func() bool { return in.admin.create(faultyJob("default", "unchecked")).err == nil }, patience, tick)
}
