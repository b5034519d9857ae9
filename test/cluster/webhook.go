package cluster

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// patience bounds each wait. It is generous, so that only a fault reaches it on a busy machine.
const patience = 2 * time.Minute

// Webhook is the Helm chart, installed. The API server uses the chart's webhook configurations
// unchanged, and each replica is the real program with the Deployment's arguments, volumes and
// service account. Only the kubelet and kube-proxy are played by this package.
type Webhook struct {
	// Replicas holds one replica at first, whatever the chart asks for.
	Replicas []*Replica

	cluster *Cluster
	service service
	program string
	account *User
	pod     corev1.PodSpec
}

// InstallWebhook installs the chart with some values, given as YAML, and returns once the API server
// is calling the webhook. Stopping the cluster stops it.
func (c *Cluster) InstallWebhook(values string) (w *Webhook, err error) {
	w = &Webhook{cluster: c}
	c.webhook = w
	if w.program, err = c.Program(); err != nil {
		return nil, err
	}
	if w.account, err = c.AddUser("system:serviceaccount:"+WebhookNamespace+":hpcpolicy", "system:serviceaccounts"); err != nil {
		return nil, err
	}
	restricted := map[string]string{"pod-security.kubernetes.io/enforce": "restricted"}
	if err := c.Client.Create(context.Background(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: WebhookNamespace, Labels: restricted}}); err != nil {
		return nil, err
	}
	if err := w.apply(values); err != nil {
		return nil, err
	}
	if _, err := w.AddReplica(); err != nil {
		return nil, err
	}
	return w, w.AwaitCalls()
}

// NewWebhook is InstallWebhook for a test, which shows the webhook's log if it fails.
func (c *Cluster) NewWebhook(t testing.TB, values string) *Webhook {
	t.Helper()
	w, err := c.InstallWebhook(values)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		for _, replica := range w.Replicas {
			if t.Failed() {
				t.Log("the webhook's log ends:\n" + replica.logTail())
			}
		}
	})
	return w
}

// Program builds hpcpolicy, once for each cluster, and returns its path.
func (c *Cluster) Program() (string, error) {
	program := filepath.Join(c.Dir, "hpcpolicy")
	root, err := Root()
	if _, missing := os.Stat(program); err != nil || missing == nil {
		return program, err
	}
	// go test reuses a result until a file that the test itself looked at changes.
	for _, dir := range []string{"cmd", "deploy", "internal", "mutators", "policies", "webhook"} {
		if err := filepath.WalkDir(filepath.Join(root, dir), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			return "", err
		}
	}
	_, err = Run(exec.Command("go", "-C", root, "build", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "./cmd/hpcpolicy"))
	return program, err
}

// Upgrade applies the chart with other values, and returns once each replica has loaded or refused
// them. As in a cluster, replicas restart only if their arguments change.
func (w *Webhook) Upgrade(values string) error {
	before := w.pod.Containers[0].Args
	if err := w.apply(values); err != nil {
		return err
	}
	for _, replica := range w.Replicas {
		update := replica.Reload
		if !slices.Equal(before, w.pod.Containers[0].Args) {
			update = func() error { return errors.Join(replica.Stop(), replica.Start()) }
		}
		if err := update(); err != nil {
			return err
		}
	}
	return w.AwaitCalls()
}

func (w *Webhook) apply(values string) error {
	// A call that arrives on a new port proves that the API server has the new configurations.
	port, err := w.service.listen()
	if err != nil {
		return err
	}
	local := "service.port=" + strconv.Itoa(port)
	if !strings.Contains(values, "drainSeconds") {
		local += ",drainSeconds=0"
	}
	manifests, err := Render(values, "--set", local)
	if err != nil {
		return err
	}
	// With no kube-proxy, a cluster IP leads nowhere.
	manifests = strings.Replace(manifests, "spec:\n  selector:\n    app.", "spec:\n  type: ExternalName\n  externalName: 127.0.0.1\n  selector:\n    app.", 1)
	if _, err := w.cluster.Kubectl(manifests, "apply", "--server-side", "--force-conflicts", "--validate=strict", "-f", "-"); err != nil {
		return err
	}
	var deployment appsv1.Deployment
	err = w.cluster.Client.Get(context.Background(), client.ObjectKey{Namespace: WebhookNamespace, Name: "hpcpolicy"}, &deployment)
	w.pod = deployment.Spec.Template.Spec
	return err
}

// AwaitCalls waits until the API server reaches both hooks, as it learns of the CA only by a watch.
func (w *Webhook) AwaitCalls() error {
	probe := &appsv1.Deployment{
		ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "probe", Annotations: map[string]string{"vni": "true"}},
		Spec: appsv1.DeploymentSpec{
			Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": "probe"}},
			Template: corev1.PodTemplateSpec{
				ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"app": "probe"}},
				Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "main", Image: "example.com/probe:1"}}},
			},
		},
	}
	calls := func(hook string) float64 { return w.Metric("hpcpolicy_decisions_total", `hook="`+hook+`"`) }
	mutations, validations := calls("mutate"), calls("validate")
	return await("the API server to call the webhook", func() error {
		err := w.cluster.Client.Create(context.Background(), probe.DeepCopy(), client.DryRunAll)
		if calls("mutate") > mutations && calls("validate") > validations {
			return nil
		}
		return errors.Join(errors.New("no call has arrived"), err)
	})
}

// Metric sums a metric over the replicas. See Replica.Metric.
func (w *Webhook) Metric(name string, labels ...string) (sum float64) {
	for _, replica := range w.Replicas {
		sum += replica.Metric(name, labels...)
	}
	return sum
}

func (w *Webhook) stop() {
	for _, replica := range w.Replicas {
		replica.Kill()
	}
	w.service.close()
}

// await calls check until it gives no error, and otherwise returns the last one.
func await(what string, check func() error) error {
	var last error
	err := wait.PollUntilContextTimeout(context.Background(), 25*time.Millisecond, patience, true, func(context.Context) (bool, error) {
		last = check()
		if errors.Is(last, errExited) {
			return false, last
		}
		return last == nil, nil
	})
	if err != nil {
		return fmt.Errorf("waiting for %s: %w", what, last)
	}
	return nil
}
