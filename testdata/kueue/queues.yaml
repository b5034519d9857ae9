apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: shared}
spec:
  namespaceSelector:
    matchLabels: {team: physics}
---
# It only lends to its cohort.
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: lender}
spec:
  cohortName: labs
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: batch, namespace: physics}
spec:
  clusterQueue: shared
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: dangling}
spec:
  clusterQueue: shard # want kueue-unknown-queue
---
# The queue is in another namespace.
apiVersion: batch/v1
kind: Job
metadata:
  name: astray
  labels:
    kueue.x-k8s.io/queue-name: batch # want kueue-unknown-queue
  namespace: biology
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
# The ClusterQueue is missing.
apiVersion: batch/v1
kind: Job
metadata:
  name: orphan
  labels:
    kueue.x-k8s.io/queue-name: dangling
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
# Nothing says what labels the namespace has.
apiVersion: batch/v1
kind: Job
metadata:
  name: unknown
  labels:
    kueue.x-k8s.io/queue-name: batch
  namespace: physics
spec:
  template:
    spec:
      resourceClaims: [{name: gpu, resourceClaimTemplateName: gpu}]
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
---
# A child follows its parent.
apiVersion: batch/v1
kind: Job
metadata:
  name: child
  labels:
    kueue.x-k8s.io/queue-name: gone
  ownerReferences: [{apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: parent, uid: a1, controller: true}]
spec:
  suspend: true
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
