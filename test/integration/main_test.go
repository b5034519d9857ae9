// Package integration_test drives the Helm chart and the real program through a real API server.
package integration_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/test/cluster"
	"github.com/hpcpolicy/hpcpolicy/test/jobs"
)

// A wait ends as soon as its condition holds, so only a failing test pays for this much patience.
const patience, tick = 90 * time.Second, 50 * time.Millisecond

// install is a cluster with the chart in it.
type install struct {
	*cluster.Cluster
	webhook *cluster.Webhook
	admin   *submitter
}

// shared serves every kind. Tests use it one at a time, and leave it as they found it.
var shared *install

func TestMain(m *testing.M) {
	status := m.Run()
	if shared != nil {
		if err := shared.Stop(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			status = 1
		}
	}
	os.Exit(status)
}

func sharedInstall(t *testing.T) *install {
	t.Helper()
	if shared == nil {
		c, err := cluster.Start(cluster.All...)
		require.NoError(t, err)
		w, err := c.InstallWebhook("")
		if err != nil {
			t.Fatal(errors.Join(err, c.Stop()))
		}
		shared = &install{c, w, newSubmitter(t, c.Config)}
	}
	return shared
}

// ownInstall is for a test that leaves its cluster changed.
func ownInstall(t testing.TB, c *cluster.Cluster, values string) *install {
	t.Helper()
	return &install{c, c.NewWebhook(t, values), newSubmitter(t, c.Config)}
}

// upgrade changes the chart's values until the test ends.
func (in *install) upgrade(t *testing.T, values string) {
	t.Helper()
	t.Cleanup(func() { require.NoError(t, in.webhook.Upgrade("")) })
	require.NoError(t, in.webhook.Upgrade(values))
	require.Equal(t, 1.0, in.webhook.Replicas[0].Metric("hpcpolicy_config_valid"), in.webhook.Replicas[0].Log())
}

// namespace makes a new namespace, labelled with a mode unless that is "".
func (in *install) namespace(t testing.TB, mode string) string {
	t.Helper()
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "team-"}}
	if mode != "" {
		namespace.Labels = map[string]string{"hpcpolicy.io/mode": mode}
	}
	require.NoError(t, in.Client.Create(t.Context(), namespace))
	return namespace.Name
}

func (in *install) kubectl(t *testing.T, stdin string, args ...string) cluster.Output {
	t.Helper()
	out, err := in.Kubectl(stdin, args...)
	require.NoError(t, err)
	return out
}

// as returns a submitter with an admin's rights and another name.
func (in *install) as(t *testing.T, user string) *submitter {
	config := rest.CopyConfig(in.Config)
	config.Impersonate = rest.ImpersonationConfig{UserName: user, Groups: []string{"system:masters"}}
	return newSubmitter(t, config)
}

// submitter is a client that keeps each request's warnings. It is safe for concurrent use.
type submitter struct{ client client.Client }

// outcome is the API server's answer to one request.
type outcome struct {
	// object is as the API server stored it.
	object   *unstructured.Unstructured
	err      error
	warnings []string
}

type outcomeKey struct{}

func newSubmitter(t testing.TB, config *rest.Config) *submitter {
	t.Helper()
	s, config := &submitter{}, rest.CopyConfig(config)
	config.WarningHandlerWithContext = s
	var err error
	s.client, err = client.New(config, client.Options{})
	require.NoError(t, err)
	return s
}

func (*submitter) HandleWarningHeaderWithContext(ctx context.Context, _ int, _, text string) {
	if o, ok := ctx.Value(outcomeKey{}).(*outcome); ok {
		o.warnings = append(o.warnings, text)
	}
}

func send(object *unstructured.Unstructured, request func(context.Context, *unstructured.Unstructured) error) *outcome {
	o := &outcome{object: object.DeepCopy()}
	o.err = request(context.WithValue(context.Background(), outcomeKey{}, o), o.object)
	return o
}

func (s *submitter) create(job *jobs.Job, options ...client.CreateOption) *outcome {
	return s.createObject(job.Object(), options...)
}

func (s *submitter) createObject(object *unstructured.Unstructured, options ...client.CreateOption) *outcome {
	return send(object, func(ctx context.Context, o *unstructured.Unstructured) error {
		return s.client.Create(ctx, o, options...)
	})
}

// edit updates one field of a stored object.
func (s *submitter) edit(t *testing.T, object *unstructured.Unstructured, path string, value any) *outcome {
	t.Helper()
	stored := object.DeepCopy()
	require.NoError(t, s.client.Get(t.Context(), client.ObjectKeyFromObject(object), stored))
	edited, _, err := asManifest(t, stored).Patched(manifest.Patch{manifest.Set(manifest.ParsePath(path), value)})
	require.NoError(t, err)
	return send(asObject(t, edited), func(ctx context.Context, o *unstructured.Unstructured) error { return s.client.Update(ctx, o) })
}

// deniedBy lists the rules in our denial. It is nil for any other outcome.
func (o *outcome) deniedBy() (rules []string) {
	if denial, ok := errors.AsType[*apierrors.StatusError](o.err); ok && apierrors.IsForbidden(denial) && strings.Contains(denial.Error(), `.hpcpolicy.io" denied`) {
		for _, cause := range denial.ErrStatus.Details.Causes {
			rules = append(rules, string(cause.Type))
		}
	}
	return rules
}

// field reads the stored object. It is nil if the field is absent.
func (o *outcome) field(t *testing.T, path string) *manifest.Node {
	t.Helper()
	require.NoError(t, o.err)
	return asManifest(t, o.object).Tree().Find(manifest.ParsePath(path))
}

func asManifest(t *testing.T, object *unstructured.Unstructured) *manifest.Object {
	t.Helper()
	data, err := object.MarshalJSON()
	require.NoError(t, err)
	tree, err := manifest.ParseJSON(data)
	require.NoError(t, err)
	return manifest.FromTree(tree)
}

func asObject(t *testing.T, m *manifest.Object) *unstructured.Unstructured {
	t.Helper()
	object := &unstructured.Unstructured{}
	require.NoError(t, object.UnmarshalJSON(m.JSON()))
	return object
}

// rankTableJob is a sound Ascend job, once its ConfigMap exists.
func rankTableJob(namespace, name string) *jobs.Job {
	return jobs.Volcano(name).In(namespace).Replicas(2).Device(jobs.NPU, 8).RankTable()
}

// faultyJob breaks ascend-npu-request and nothing else, and needs no other object.
func faultyJob(namespace, name string) *jobs.Job {
	return jobs.Volcano(name).In(namespace).Request(jobs.NPU, 4).Limit(jobs.NPU, 8)
}

const faultyRule = "ascend-npu-request"

// fabricJob is a sound job that gets three plugins and a topology spread.
func fabricJob(namespace, name string) *jobs.Job {
	return jobs.Volcano(name).In(namespace).Replicas(2).Device(jobs.CXI, 1).Env("FI_PROVIDER", "cxi").Command("/usr/sbin/sshd -D")
}
