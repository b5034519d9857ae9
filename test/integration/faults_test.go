package integration_test

import (
	"bufio"
	"crypto/rsa"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/open-policy-agent/cert-controller/pkg/rotator"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

const day = 24 * time.Hour

// expiringCertificate is what the Secret holds a year on: still valid, and due for renewal.
func expiringCertificate(t *testing.T, secret *corev1.Secret) (certificate, key []byte) {
	ca, err := tls.X509KeyPair(secret.Data["ca.crt"], secret.Data["ca.key"])
	require.NoError(t, err)
	issuer := rotator.CertRotator{DNSName: "hpcpolicy." + cluster.WebhookNamespace + ".svc", ExtKeyUsages: &[]x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth}}
	certificate, key, err = issuer.CreateCertPEM(&rotator.KeyPairArtifacts{Cert: ca.Leaf, Key: ca.PrivateKey.(*rsa.PrivateKey)}, ca.Leaf.NotBefore, time.Now().Add(day))
	require.NoError(t, err)
	return certificate, key
}

func expiresSoon(replica *cluster.Replica) bool {
	return replica.Metric("hpcpolicy_certificate_expiry_timestamp_seconds") < float64(time.Now().Add(100*day).Unix())
}

// detour routes a replica's own requests to the API server through a proxy that can stall them.
func detour(t *testing.T, replica *cluster.Replica, stalled *atomic.Bool) *httptest.Server {
	config, err := clientcmd.BuildConfigFromFlags("", replica.Kubeconfig)
	require.NoError(t, err)
	target, err := url.Parse(config.Host)
	require.NoError(t, err)
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.Transport, err = rest.TransportFor(config)
	require.NoError(t, err)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if stalled.Load() {
			<-r.Context().Done()
			return
		}
		forward.ServeHTTP(w, r)
	}))
	replica.Kubeconfig = filepath.Join(t.TempDir(), "kubeconfig")
	require.NoError(t, clientcmd.WriteToFile(api.Config{
		CurrentContext: "detour", Contexts: map[string]*api.Context{"detour": {Cluster: "detour"}}, Clusters: map[string]*api.Cluster{"detour": {Server: proxy.URL}},
	}, replica.Kubeconfig))
	return proxy
}

// survivesItsAPIServer needs no clock: an answer that missed the time-out would fail the creation.
func (in *install) survivesItsAPIServer(t *testing.T) {
	var stalled atomic.Bool
	for _, replica := range in.webhook.Replicas {
		replica.Kill()
	}
	replica := in.webhook.Replicas[0]
	proxy := detour(t, replica, &stalled)
	require.NoError(t, replica.Start())
	require.NoError(t, in.webhook.AwaitCalls())
	require.Equal(t, []string{"ascend-rings-namespace"}, in.admin.create(rankTableJob("default", "absent")).deniedBy())

	check := func(name string) {
		assert.NoError(t, in.admin.create(rankTableJob("default", name)).err, "unknown never denies")
		_, err := replica.Get("/readyz")
		assert.NoError(t, err)
	}
	stalled.Store(true)
	check("slow")
	require.NoError(t, proxy.Config.Close())
	check("unreachable")
	assert.Equal(t, []string{faultyRule}, in.admin.create(faultyJob("default", "faulty"), client.DryRunAll).deniedBy(), "what needs no look-up is still checked")
	assert.Positive(t, replica.Metric("hpcpolicy_lookup_failures_total"))
}

func TestBadRequestsGetACleanAnswer(t *testing.T) {
	in := sharedInstall(t)
	replica := in.webhook.Replicas[0]
	post := func(length int, body string) string {
		return fmt.Sprintf("POST /validate?timeout=2s HTTP/1.1\r\nHost: hpcpolicy\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", length, body)
	}
	whole := func(body string) string { return post(len(body), body) }
	for name, c := range map[string]struct {
		request string
		hangUp  bool
		status  int
	}{
		"not HTTP":              {request: "hello\r\n\r\n", status: http.StatusBadRequest},
		"not a POST":            {request: "GET /validate HTTP/1.1\r\nHost: hpcpolicy\r\n\r\n", status: http.StatusMethodNotAllowed},
		"empty":                 {request: whole(""), status: http.StatusBadRequest},
		"not JSON":              {request: whole(`{"request": `), status: http.StatusBadRequest},
		"no request":            {request: whole(`{"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview"}`), status: http.StatusBadRequest},
		"nested without end":    {request: whole(`{"request": {"object": ` + strings.Repeat("[", 100_000)), status: http.StatusBadRequest},
		"oversized":             {request: post(8<<20, ""), status: http.StatusRequestEntityTooLarge},
		"half sent, then ended": {request: post(1000, `{"request": `), hangUp: true, status: http.StatusBadRequest},
		"half sent, then quiet": {request: post(1000, `{"request": `), status: http.StatusRequestTimeout},
	} {
		t.Run(name, func(t *testing.T) {
			connection, err := tls.Dial("tcp", replica.Address, in.clientTLS(t))
			require.NoError(t, err)
			defer connection.Close()
			_, err = io.WriteString(connection, c.request)
			require.NoError(t, err)
			if c.hangUp {
				require.NoError(t, connection.CloseWrite())
			}
			response, err := http.ReadResponse(bufio.NewReader(connection), nil)
			require.NoError(t, err)
			defer response.Body.Close()
			assert.Equal(t, c.status, response.StatusCode)
		})
	}
	assert.Equal(t, []string{faultyRule}, in.admin.create(faultyJob("default", "afterwards")).deniedBy())
}
