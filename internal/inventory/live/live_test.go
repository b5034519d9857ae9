package live_test

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory/live"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

// wire counts the requests that reach the cluster, and can hold them back.
type wire struct {
	next     http.RoundTripper
	requests atomic.Int64
	stalled  atomic.Bool
}

func (w *wire) RoundTrip(request *http.Request) (*http.Response, error) {
	w.requests.Add(1)
	if w.stalled.Load() {
		<-request.Context().Done()
	}
	return w.next.RoundTrip(request)
}

func tap(config *rest.Config) (*rest.Config, *wire) {
	w, config := &wire{}, rest.CopyConfig(config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { w.next = next; return w })
	return config, w
}

func TestLive(t *testing.T) {
	c := cluster.New(t)
	kubectl := func(t *testing.T, stdin string, args ...string) {
		t.Helper()
		_, err := c.Kubectl(stdin, args...)
		require.NoError(t, err)
	}
	kubectl(t, "", "create", "configmap", "table", "--from-literal", "key=value")
	kubectl(t, "", "create", "quota", "cap", "--hard", "pods=3")
	newCache := func(t *testing.T) (*live.Cache, *wire) {
		config, w := tap(c.Config)
		cache, err := live.NewCache(config, func(inventory.Kind, error) {})
		require.NoError(t, err)
		return cache, w
	}
	later := func() time.Time { return time.Now().Add(time.Minute) }

	t.Run("a snapshot finds, misses and lists", func(t *testing.T) {
		s, err := live.NewSnapshot(t.Context(), c.Config, "")
		require.NoError(t, err)
		found := s.Get(t.Context(), inventory.ConfigMap, "", "table")
		require.Equal(t, inventory.Found, found.Status)
		assert.Equal(t, "value", manifest.View[corev1.ConfigMap](found.Object).Data["key"])
		assert.Equal(t, inventory.Absent, s.Get(t.Context(), inventory.ConfigMap, "kube-public", "table").Status)
		assert.Equal(t, inventory.Found, s.Get(t.Context(), inventory.Namespace, "", "default").Status)
		for _, name := range []string{"", "..", "../quotas/cap", "a%2Fb"} {
			assert.Equal(t, inventory.Unknown, s.Get(t.Context(), inventory.ConfigMap, "default", name).Status, name)
		}
		quotas := s.List(t.Context(), inventory.ResourceQuota, "default")
		require.Len(t, quotas, 1)
		assert.Equal(t, manifest.Identity{APIVersion: "v1", Kind: "ResourceQuota", Namespace: "default", Name: "cap"}, quotas[0].Identity)
		assert.Empty(t, s.Gaps())
	})

	t.Run("a snapshot makes few requests for many jobs", func(t *testing.T) {
		config, w := tap(c.Config)
		s, err := live.NewSnapshot(t.Context(), config, "default")
		require.NoError(t, err)
		for i := range 10000 {
			require.Equal(t, inventory.Absent, s.Get(t.Context(), inventory.ConfigMap, "default", fmt.Sprint("job-", i)).Status)
			require.Len(t, s.List(t.Context(), inventory.ResourceQuota, "default"), 1)
		}
		assert.Equal(t, inventory.Found, s.Get(t.Context(), inventory.ConfigMap, "default", "table").Status)
		assert.Less(t, w.requests.Load(), int64(25))
	})

	t.Run("a snapshot says what it could not read", func(t *testing.T) {
		user, err := c.AddUser("no-rights")
		require.NoError(t, err)
		config, w := tap(user.Config)
		s, err := live.NewSnapshot(t.Context(), config, "default")
		require.NoError(t, err)
		for i := range 100 {
			require.Equal(t, inventory.Unknown, s.Get(t.Context(), inventory.ConfigMap, "default", fmt.Sprint("job-", i)).Status)
		}
		assert.Equal(t, inventory.Unknown, s.Get(t.Context(), inventory.VolcanoQueue, "", "default").Status)
		gaps := s.Gaps()
		require.Len(t, gaps, 2)
		assert.Contains(t, gaps[0].String(), "you may not read configmaps")
		assert.Contains(t, gaps[1].String(), "does not serve queues.scheduling.volcano.sh")
		assert.Less(t, w.requests.Load(), int64(25))
	})

	t.Run("requests share quotas, and never a ConfigMap", func(t *testing.T) {
		cache, w := newCache(t)
		for range 1000 {
			require.Len(t, cache.Session(later()).List(t.Context(), inventory.ResourceQuota, "default"), 1)
		}
		assert.Less(t, w.requests.Load(), int64(50))
		assert.Equal(t, inventory.Absent, cache.Session(later()).Get(t.Context(), inventory.ConfigMap, "default", "new").Status)
		kubectl(t, "", "create", "configmap", "new")
		assert.Equal(t, inventory.Found, cache.Session(later()).Get(t.Context(), inventory.ConfigMap, "default", "new").Status)
	})

	t.Run("a stalled cluster gives unknown, and what it last said it serves", func(t *testing.T) {
		cache, w := newCache(t)
		require.False(t, cache.Session(later()).Serves(t.Context(), inventory.LocalQueue))
		w.stalled.Store(true)
		s := cache.Session(time.Now().Add(50 * time.Millisecond))
		s.Refresh()
		assert.Equal(t, inventory.Unknown, s.Get(t.Context(), inventory.ConfigMap, "default", "table").Status)
		assert.Empty(t, s.List(t.Context(), inventory.ResourceQuota, "default"))
		assert.False(t, s.Serves(t.Context(), inventory.LocalQueue))
	})

	t.Run("a refresh sees a new CRD, in the version that it serves", func(t *testing.T) {
		cache, _ := newCache(t)
		require.False(t, cache.Session(later()).Serves(t.Context(), inventory.ResourceFlavor))
		s := cache.Session(later())
		s.Serves(t.Context(), inventory.ResourceFlavor)
		require.NoError(t, c.Install(cluster.Kueue))
		kubectl(t, "---\n{apiVersion: kueue.x-k8s.io/v1beta2, kind: ResourceFlavor, metadata: {name: gpu}}", "create", "-f", "-")
		require.True(t, s.Refresh())
		flavor := s.Get(t.Context(), inventory.ResourceFlavor, "", "gpu")
		require.Equal(t, inventory.Found, flavor.Status)
		assert.Equal(t, "kueue.x-k8s.io/v1beta2", flavor.Object.APIVersion)
		assert.False(t, s.Refresh())

		kubectl(t, "", "patch", "crd", "resourceflavors.kueue.x-k8s.io", "--type=json", "-p", `[{"op":"replace","path":"/spec/versions/1/served","value":false}]`)
		assert.Eventually(t, func() bool {
			s := cache.Session(later())
			s.Refresh()
			flavor := s.Get(t.Context(), inventory.ResourceFlavor, "", "gpu")
			return flavor.Status == inventory.Found && flavor.Object.APIVersion == "kueue.x-k8s.io/v1beta1"
		}, time.Minute, 100*time.Millisecond)
	})
}
