//go:build dev

package main

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

const (
	auditedJobs = 10000
	rankTable   = `{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: research, labels: {ring-controller.atlas: ascend-910}}, data: {hccl.json: '{"status": "initializing"}'}}`
)

func objectOf(text string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	check(yaml.Unmarshal([]byte(text), object))
	return object
}

// populate creates the jobs, and the rank tables of those that mount one.
func populate(c *cluster.Cluster, jobs []string) {
	const writers = 8
	failures := make([]error, writers)
	var writing sync.WaitGroup
	for writer := range writers {
		writing.Go(func() {
			for i := writer; i < len(jobs) && failures[writer] == nil; i += writers {
				job := objectOf(jobs[i])
				if failures[writer] = c.Client.Create(context.Background(), job); failures[writer] == nil && strings.Contains(jobs[i], ringLabel) {
					failures[writer] = c.Client.Create(context.Background(), objectOf(fmt.Sprintf(rankTable, "rings-config-"+job.GetName())))
				}
			}
		})
	}
	writing.Wait()
	for _, err := range failures {
		check(err)
	}
}

// medianCreate times dry runs, which go through all of admission and leave out only etcd.
func medianCreate(c *cluster.Cluster, jobs []string) time.Duration {
	var times []time.Duration
	for _, text := range jobs {
		job := objectOf(text)
		start := time.Now()
		check(c.Client.Create(context.Background(), job, client.DryRunAll))
		times = append(times, time.Since(start))
	}
	return median(times)
}

func (b *bench) inCluster() {
	c := must(cluster.Start(cluster.Volcano, cluster.MPI))
	defer func() { check(c.Stop()) }()
	must(c.Kubectl("", "create", "namespace", "research"))
	must(c.Kubectl("{apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, metadata: {name: default}}", "create", "-f", "-"))
	jobs := b.generator(0, 1).jobs(auditedJobs + 300)
	jobs, fresh := jobs[:auditedJobs], jobs[auditedJobs:]
	for _, job := range fresh {
		check(c.Client.Create(context.Background(), objectOf(fmt.Sprintf(rankTable, "rings-config-"+objectOf(job).GetName()))))
	}
	heading("With a real API server on the same cores", "Result")

	withLookups := b.startWebhook("--kubeconfig", c.Kubeconfig)
	defer withLookups.stop()
	busy := b.raceServers(connections, withLookups.endpoint("/validate", reviews("CREATE", fresh)))[0]
	row("/validate, looking up a Queue, quotas and the rank table", fmt.Sprintf("%.0f requests a second, p99 %s", busy.perSecond, millis(busy.p99)))

	audit := b.hpcpolicy("audit", "-A", "--kubeconfig", c.Kubeconfig)
	populate(c, jobs[:10])
	row("`audit`, 10 jobs", millis(b.race(b.runs, audit)[0]))
	populate(c, jobs[10:])
	list := command{args: []string{must(cluster.Tool("kubectl")), "--kubeconfig", c.Kubeconfig, "get", "jobs.batch.volcano.sh,mpijobs", "-A", "-o", "name"}}
	times := b.race(3, audit, list)
	row(fmt.Sprintf("`audit`, %d jobs", auditedJobs), fmt.Sprintf("%s, %s; `kubectl get -o name` takes %s", millis(times[0]), b.peakMiB(audit), millis(times[1])))

	without := medianCreate(c, fresh)
	must(c.InstallWebhook(""))
	row("One create, median", fmt.Sprintf("%s with both webhooks, %s without", millis(medianCreate(c, fresh)), millis(without)))
}
