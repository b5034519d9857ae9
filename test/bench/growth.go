//go:build dev

package main

import (
	"fmt"
	"strings"
)

const (
	volcanoJob = "apiVersion: batch.volcano.sh/v1alpha1\nkind: Job\nmetadata: {name: wide}\nspec:\n  schedulerName: volcano\n  tasks:\n"
	task       = `    - name: task-%d
      replicas: REPLICAS
      template:
        spec:
          restartPolicy: OnFailure
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, solve --part 1]
              resources: {requests: {cpu: REQUEST}, limits: {cpu: 2}}
`
	queuedJob = `apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata: {name: flavor-%[1]d}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: pool-%[1]d}
spec:
  namespaceSelector: {}
  cohortName: shared
  resourceGroups:
    - coveredResources: [cpu]
      flavors: [{name: flavor-%[1]d, resources: [{name: cpu, nominalQuota: 2}]}]
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: queue-%[1]d}
spec: {clusterQueue: pool-%[1]d}
---
apiVersion: batch/v1
kind: Job
metadata: {name: job-%[1]d, labels: {kueue.x-k8s.io/queue-name: queue-%[1]d}}
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: main, image: example.com/solver:1.0, resources: {requests: {cpu: 4}}}]
---
`
)

func tasks(count, replicas, request int) string {
	return volcanoJob + repeat(count, strings.NewReplacer("REPLICAS", fmt.Sprint(replicas), "REQUEST", fmt.Sprint(request)).Replace(task))
}

func (b *bench) growth() {
	heading("What grows", "From", "Time", "To", "Time", "Ratio")
	measure := func(name string, from, to int, input func(size int) string) {
		times := b.race(b.runs, b.hpcpolicy("lint", input(from)), b.hpcpolicy("lint", input(to)))
		row(name, fmt.Sprint(from), millis(times[0]), fmt.Sprint(to), millis(times[1]), ratio(times[1], times[0]))
	}
	inFile := func(text func(size int) string) func(int) string {
		return func(size int) string { return b.write(fmt.Sprintf("growth-%d.yaml", size), text(size)) }
	}
	measure("Files", 1000, 10000, func(n int) string { return b.writeEach(fmt.Sprint("files-", n), b.generator(0.05, 0.1).jobs(n)) })
	measure("Documents in a file", 500, 5000, inFile(func(n int) string { return strings.Join(b.generator(0.05, 0.1).jobs(n), "---\n") }))
	measure("Tasks in a job", 1000, 10000, inFile(func(n int) string { return tasks(n, 2, 1) }))
	measure("Findings in a job", 1000, 10000, inFile(func(n int) string { return tasks(n, 2, 4) }))
	measure("Queues in one cohort, each with a job", 500, 5000, inFile(func(n int) string { return repeat(n, queuedJob) }))
	measure("Replicas", 2, 100000, inFile(func(n int) string { return tasks(2, n, 1) }))
}
