package integration_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/test/cluster"
	"github.com/hpcpolicy/hpcpolicy/test/jobs"
)

// BenchmarkMemory reports a replica's resident memory in a cluster of 20,000 unrelated ConfigMaps,
// after each quarter of 100,000 requests. One request in ten looks up a ConfigMap, and one a queue.
func BenchmarkMemory(b *testing.B) {
	const configMaps, requests, clients = 20_000, 100_000, 32
	in := ownInstall(b, cluster.New(b, cluster.Volcano, cluster.MPI, cluster.Kueue), "")
	replica := in.webhook.Replicas[0]
	each := func(from, to int, do func(int) error) {
		var group errgroup.Group
		group.SetLimit(clients)
		for i := from; i < to; i++ {
			group.Go(func() error { return do(i) })
		}
		require.NoError(b, group.Wait())
	}
	each(0, configMaps, func(i int) error {
		meta := metav1.ObjectMeta{Namespace: "default", Name: fmt.Sprint("unrelated-", i)}
		return in.Client.Create(b.Context(), &corev1.ConfigMap{ObjectMeta: meta, Data: map[string]string{"text": strings.Repeat("x", 2048)}})
	})
	report := func(name string) {
		mebibytes := replica.Metric("process_resident_memory_bytes") / (1 << 20)
		require.Less(b, mebibytes, 100.0, name)
		b.ReportMetric(mebibytes, name)
	}
	client := &http.Client{Transport: &http.Transport{TLSClientConfig: in.clientTLS(b), MaxIdleConnsPerHost: clients}}
	report("MiB-idle")
	for quarter := range 4 {
		each(quarter*requests/4, (quarter+1)*requests/4, func(i int) error { return post(client, replica.Address, i) })
		report(fmt.Sprintf("MiB-after-%d", (quarter+1)*requests/4))
	}
	require.GreaterOrEqual(b, replica.Metric("hpcpolicy_decisions_total"), float64(requests))
}

// post sends the ith request. No two name the same job.
func post(client *http.Client, address string, i int) error {
	name, path := fmt.Sprint("job-", i), "/validate"
	job := fabricJob("default", name)
	switch i % 10 {
	case 0:
		job = rankTableJob("default", name)
	case 1:
		job = jobs.MPI(name).Queue(name)
	case 2, 3, 4:
		path = "/mutate"
	}
	review := fmt.Appendf(nil, `{"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": {"uid": %q, "operation": "CREATE", "object": %s}}`, name, job.Manifest().JSON())
	response, err := client.Post("https://"+address+path, "application/json", bytes.NewReader(review))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return err
}
