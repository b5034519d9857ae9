//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

// unthrottled keeps the retries of hopeless jobs from delaying the sound ones.
var unthrottled = []string{"--kube-api-qps=500", "--kube-api-burst=1000"}

func (s *site) startKubernetes(t *testing.T) {
	common := append([]string{"--kubeconfig=KUBECONFIG", "--leader-elect=false", "--secure-port=0"}, unthrottled...)
	s.run(t, "kube-scheduler", "kube-system:kube-scheduler", common...)
	s.run(t, "kube-controller-manager", "kube-system:job-controller", append(common, "--controllers=job,garbagecollector,resourcequota,persistentvolume-binder")...)
}

func (s *site) startVolcano(t *testing.T) {
	source, err := cluster.ModuleDir("test/tools/volcano", "volcano.sh/volcano")
	require.NoError(t, err)
	hooks := envtest.WebhookInstallOptions{Paths: []string{filepath.Join(source, "installer", "volcano-development.yaml")}, LocalServingHost: "127.0.0.1", MaxTime: patience}
	require.NoError(t, hooks.Install(s.Config))
	t.Cleanup(func() { require.NoError(t, hooks.Cleanup()) })
	common := slices.Concat([]string{"--kubeconfig=KUBECONFIG"}, unthrottled)
	s.run(t, "vc-webhook-manager", "volcano-system:volcano-admission", append(common,
		"--listen-address=127.0.0.1", "--port="+strconv.Itoa(hooks.LocalServingPort), fmt.Sprintf("--webhook-url=https://127.0.0.1:%d", hooks.LocalServingPort),
		"--tls-cert-file="+filepath.Join(hooks.LocalServingCertDir, "tls.crt"), "--tls-private-key-file="+filepath.Join(hooks.LocalServingCertDir, "tls.key"),
		"--ca-cert-file="+s.writeFile(t, "volcano-ca.crt", hooks.LocalServingCAData),
		"--enabled-admission=/jobs/mutate,/jobs/validate,/podgroups/validate,/queues/mutate,/queues/validate,/hypernodes/validate,/cronjobs/validate")...)
	// The scheduler gives up if it cannot create its queues.
	s.await(t, "Volcano's webhook", func() error {
		_, err := s.Kubectl("{apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, metadata: {name: root}, spec: {weight: 1}}", "create", "--dry-run=server", "-f=-")
		return err
	})
	shipped, err := os.ReadFile(filepath.Join(source, "installer", "helm", "chart", "volcano", "config", "volcano-scheduler.conf"))
	require.NoError(t, err)
	common = slices.Clip(append(common, "--leader-elect=false"))
	s.run(t, "vc-scheduler", "volcano-system:volcano-scheduler", append(common, "--scheduler-conf="+s.writeFile(t, "volcano/scheduler.conf", shipped))...)
	s.run(t, "vc-controller-manager", "volcano-system:volcano-controllers", common...)
}

// startMPIOperator can have only one operator running on a machine: its health check is fixed at port 8080.
func (s *site) startMPIOperator(t *testing.T, args ...string) {
	// A new namespace spares the wait for an earlier operator's lease to run out.
	s.run(t, "mpi-operator", "mpi-operator:mpi-operator",
		slices.Concat([]string{"--lock-namespace=" + s.newNamespace(t), "--controller-queue-rate-limit=200", "--threadiness=4"}, unthrottled, args)...)
}

const kueueConfig = `apiVersion: config.kueue.x-k8s.io/v1beta2
kind: Configuration
namespace: kueue-system
health: {healthProbeBindAddress: "0"}
metrics: {bindAddress: "0"}
webhook: {host: 127.0.0.1, port: %d, certDir: %q}
leaderElection: {leaderElect: false}
clientConnection: {qps: 500, burst: 1000}
featureGates: {VisibilityOnDemand: false}
integrations:
  frameworks: [batch/job, kubeflow.org/mpijob, jobset.x-k8s.io/jobset, ray.io/rayjob]
`

const kueueService = `{apiVersion: v1, kind: Service, metadata: {name: kueue-webhook-service}, spec: {type: ExternalName, externalName: 127.0.0.1}}
---
{apiVersion: v1, kind: Secret, metadata: {name: kueue-webhook-server-cert}}
`

// startKueue lets Kueue issue its own certificate, since it otherwise insists on files under /etc.
func (s *site) startKueue(t *testing.T) {
	port := freePort(t)
	s.addNamespace(t, "kueue-system")
	s.kubectl(t, kueueService, "create", "--namespace=kueue-system", "-f=-")
	s.registerKueueWebhooks(t, port)
	config := s.writeFile(t, "kueue.yaml", fmt.Appendf(nil, kueueConfig, port, filepath.Join(s.Dir, "kueue-certs")))
	s.run(t, "kueue", "kueue-system:kueue-controller-manager", "--config="+config)

	var secret corev1.Secret
	s.await(t, "Kueue's certificate", func() error {
		if err := s.Client.Get(t.Context(), client.ObjectKey{Namespace: "kueue-system", Name: "kueue-webhook-server-cert"}, &secret); err != nil {
			return err
		}
		return expect(len(secret.Data) > 0, "the Secret is empty")
	})
	// Kueue goes on as soon as it sees tls.crt, so the files appear together, as in a mounted volume.
	for name, content := range secret.Data {
		s.writeFile(t, filepath.Join("kueue-staging", name), content)
	}
	require.NoError(t, os.Rename(filepath.Join(s.Dir, "kueue-staging"), filepath.Join(s.Dir, "kueue-certs")))
	s.await(t, "Kueue's webhook", func() error {
		_, err := s.Kubectl(sharedQueues(), "apply", "-f=-")
		return err
	})
}

// registerKueueWebhooks installs the configurations that Kueue ships, for the kinds that are in use.
func (s *site) registerKueueWebhooks(t *testing.T, port int) {
	source, err := cluster.ModuleDir("test/tools/operators", "sigs.k8s.io/kueue")
	require.NoError(t, err)
	text, err := os.ReadFile(filepath.Join(source, "config", "components", "webhook", "manifests.yaml"))
	require.NoError(t, err)
	for _, object := range manifest.Load("manifests.yaml", text).Objects {
		// Kueue sets nothing that only one of the two kinds of configuration has.
		configuration, err := manifest.Decode[admissionv1.ValidatingWebhookConfiguration](object)
		require.NoError(t, err)
		configuration.Name = "kueue-" + configuration.Name
		configuration.Webhooks = slices.DeleteFunc(configuration.Webhooks, func(hook admissionv1.ValidatingWebhook) bool {
			return slices.Contains([]string{"", "apps"}, hook.Rules[0].APIGroups[0])
		})
		for _, hook := range configuration.Webhooks {
			service := hook.ClientConfig.Service
			service.Namespace, service.Name, service.Port = "kueue-system", "kueue-webhook-service", new(int32(port))
		}
		s.kubectl(t, string(manifest.NodeOf(configuration).JSON()), "create", "-f=-")
	}
	conversion := fmt.Sprintf(`{"spec": {"conversion": {"strategy": "Webhook", "webhook": {"conversionReviewVersions": ["v1"],
		"clientConfig": {"service": {"namespace": "kueue-system", "name": "kueue-webhook-service", "path": "/convert", "port": %d}}}}}}`, port)
	args := []string{"patch", "--type=merge", "--patch=" + conversion, "crd"}
	for resource := range strings.FieldsSeq("localqueues clusterqueues workloads cohorts multikueueclusters") {
		args = append(args, resource+".kueue.x-k8s.io")
	}
	s.kubectl(t, "", args...)
}

// sharedQueues has room for every job that brings no ClusterQueue: "plain", and "racked" for those that ask for a topology.
func sharedQueues() string {
	var covered, quotas []string
	for name := range nodeCapacity {
		covered, quotas = append(covered, string(name)), append(quotas, fmt.Sprintf("{name: %s, nominalQuota: 1P}", name))
	}
	text := fmt.Sprintf(`{apiVersion: kueue.x-k8s.io/v1beta2, kind: Topology, metadata: {name: racked},
  spec: {levels: [{nodeLabel: %s}, {nodeLabel: %s}, {nodeLabel: %s}]}}`, corev1.LabelTopologyZone, rackLabel, corev1.LabelHostname)
	for name, flavor := range map[string]string{"plain": "", "racked": "topologyName: racked"} {
		text += fmt.Sprintf(`
---
{apiVersion: kueue.x-k8s.io/v1beta2, kind: ResourceFlavor, metadata: {name: %[1]s}, spec: {nodeLabels: {kubernetes.io/os: linux}, %[2]s}}
---
{apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: %[1]s},
  spec: {namespaceSelector: {}, resourceGroups: [{coveredResources: [%[3]s], flavors: [{name: %[1]s, resources: [%[4]s]}]}]}}`,
			name, flavor, strings.Join(covered, ", "), strings.Join(quotas, ", "))
	}
	return text
}
