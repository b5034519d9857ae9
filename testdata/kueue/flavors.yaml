apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata: {name: spot}
spec:
  nodeTaints: [{key: spot, effect: NoSchedule}]
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata: {name: reserved}
spec:
  nodeLabels: {pool: reserved}
  nodeTaints: [{key: reserved, effect: NoExecute}, {key: slow, effect: PreferNoSchedule}]
  tolerations: [{key: reserved, operator: Exists}]
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: batch}
spec:
  namespaceSelector: {}
  resourceGroups:
    - coveredResources: [cpu]
      flavors:
        - {name: spot, resources: [{name: cpu, nominalQuota: 100}]}
        - {name: reserved, resources: [{name: cpu, nominalQuota: 4}]}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: batch}
spec:
  clusterQueue: batch
---
# The second flavor tolerates its own taint.
apiVersion: batch/v1
kind: Job
metadata:
  name: plain
  labels:
    kueue.x-k8s.io/queue-name: batch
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
# The large flavor is out of reach.
apiVersion: batch/v1
kind: Job
metadata:
  name: large
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  parallelism: 5 # want kueue-over-quota
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# Now it is not.
apiVersion: batch/v1
kind: Job
metadata:
  name: tolerant
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  parallelism: 5
  template:
    spec:
      tolerations: [{operator: Exists}]
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# A label that no flavor sets is left to the scheduler.
apiVersion: batch/v1
kind: Job
metadata:
  name: zoned
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  template:
    spec:
      nodeSelector: {zone: a}
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# Either term will do.
apiVersion: batch/v1
kind: Job
metadata:
  name: either
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  template:
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: pool, operator: In, values: [other]}]
              - matchExpressions: [{key: zone, operator: In, values: [a]}]
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: reserved}
spec:
  namespaceSelector: {}
  resourceGroups:
    - coveredResources: [cpu]
      flavors:
        - {name: reserved, resources: [{name: cpu, nominalQuota: 4}]}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: reserved}
spec:
  clusterQueue: reserved
---
# The selector contradicts the flavor.
apiVersion: batch/v1
kind: Job
metadata:
  name: selects
  labels:
    kueue.x-k8s.io/queue-name: reserved
spec:
  template:
    spec:
      nodeSelector: {pool: other} # want kueue-flavor-mismatch
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# So does the affinity.
apiVersion: batch/v1
kind: Job
metadata:
  name: prefers
  labels:
    kueue.x-k8s.io/queue-name: reserved
spec:
  template:
    spec:
      affinity:
        nodeAffinity: # want kueue-flavor-mismatch
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: pool, operator: In, values: [other]}]
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# The flavor has no topology.
apiVersion: batch/v1
kind: Job
metadata:
  name: packed
  labels:
    kueue.x-k8s.io/queue-name: reserved
spec:
  template:
    metadata:
      annotations: {kueue.x-k8s.io/podset-required-topology: example.com/rack} # want kueue-flavor-mismatch
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
