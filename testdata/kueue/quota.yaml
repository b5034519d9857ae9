apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata: {name: a}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata: {name: b}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: batch}
spec:
  namespaceSelector: {}
  resourceGroups:
    - coveredResources: [cpu]
      flavors:
        - {name: a, resources: [{name: cpu, nominalQuota: 8}]}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: batch}
spec:
  clusterQueue: batch
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: split}
spec:
  namespaceSelector: {}
  resourceGroups:
    - coveredResources: [cpu]
      flavors:
        - {name: a, resources: [{name: cpu, nominalQuota: 4}]}
        - {name: b, resources: [{name: cpu, nominalQuota: 6}]}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: split}
spec:
  clusterQueue: split
---
apiVersion: kueue.x-k8s.io/v1beta1
kind: ClusterQueue
metadata: {name: limited}
spec:
  namespaceSelector: {}
  cohort: labs
  resourceGroups:
    - coveredResources: [cpu]
      flavors:
        - {name: a, resources: [{name: cpu, nominalQuota: 4, borrowingLimit: 2}]}
---
apiVersion: kueue.x-k8s.io/v1beta1
kind: LocalQueue
metadata: {name: limited}
spec:
  clusterQueue: limited
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: borrower}
spec:
  namespaceSelector: {}
  cohortName: labs
  fieldFromTheFuture: {mode: 1}
  resourceGroups:
    - coveredResources: [cpu]
      flavors:
        - {name: a, resources: [{name: cpu, nominalQuota: 0}]}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: borrower}
spec:
  clusterQueue: borrower
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: counted}
spec:
  namespaceSelector: {}
  resourceGroups:
    - coveredResources: [pods]
      flavors:
        - {name: a, resources: [{name: pods, nominalQuota: 3}]}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: counted}
spec:
  clusterQueue: counted
---
# Exactly the quota.
apiVersion: batch/v1
kind: Job
metadata:
  name: fits
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  parallelism: 16
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 500m}
---
# Only as many pods run as there are completions.
apiVersion: batch/v1
kind: Job
metadata:
  name: few
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  parallelism: 20
  completions: 8
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# Partial admission lets it shrink to fit.
apiVersion: batch/v1
kind: Job
metadata:
  name: shrinks
  labels:
    kueue.x-k8s.io/queue-name: batch
  annotations: {kueue.x-k8s.io/job-min-parallelism: "8"}
spec:
  parallelism: 20
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# It cannot shrink enough.
apiVersion: batch/v1
kind: Job
metadata:
  name: stubborn
  labels:
    kueue.x-k8s.io/queue-name: batch
  annotations: {kueue.x-k8s.io/job-min-parallelism: "9"} # want kueue-over-quota
spec:
  parallelism: 20
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# One pod is too large, and a limit counts as a request.
apiVersion: batch/v1
kind: Job
metadata:
  name: large
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            limits: {cpu: 9} # want kueue-over-quota
---
# One role cannot span two flavors.
apiVersion: batch/v1
kind: Job
metadata:
  name: wide
  labels:
    kueue.x-k8s.io/queue-name: split
spec:
  parallelism: 7 # want kueue-over-quota
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# Two roles can.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: pair
  labels:
    kueue.x-k8s.io/queue-name: split
spec:
  replicatedJobs:
    - name: part0
      replicas: 4
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
    - name: part1
      replicas: 6
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
---
# Each role fits, but not all together.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: trio
  labels:
    kueue.x-k8s.io/queue-name: split
spec:
  replicatedJobs:
    - name: part0
      replicas: 4
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
    - name: part1
      replicas: 5 # want kueue-over-quota
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
    - name: part2
      replicas: 2
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
---
# Within the borrowing limit.
apiVersion: batch/v1
kind: Job
metadata:
  name: borrows
  labels:
    kueue.x-k8s.io/queue-name: limited
spec:
  parallelism: 6
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# Beyond it.
apiVersion: batch/v1
kind: Job
metadata:
  name: overdrawn
  labels:
    kueue.x-k8s.io/queue-name: limited
spec:
  parallelism: 7 # want kueue-over-quota
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# What a cohort can lend is not known.
apiVersion: batch/v1
kind: Job
metadata:
  name: hopeful
  labels:
    kueue.x-k8s.io/queue-name: borrower
spec:
  parallelism: 500
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# The queue counts pods, so none needs a request.
apiVersion: batch/v1
kind: Job
metadata:
  name: many
  labels:
    kueue.x-k8s.io/queue-name: counted
spec:
  parallelism: 4 # want kueue-over-quota
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
---
# A TrainJob has no pod template.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: tune
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  runtimeRef: {name: torch}
  trainer:
    numNodes: 3 # want kueue-over-quota
    resourcesPerNode:
      limits: {cpu: 4}
