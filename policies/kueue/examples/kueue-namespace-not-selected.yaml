apiVersion: v1
kind: Namespace
metadata:
  name: research
#+  labels: {team: physics}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata:
  name: standard
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata:
  name: shared
spec:
  namespaceSelector:
    matchLabels: {team: physics}
  resourceGroups:
    - coveredResources: [cpu]
      flavors:
        - name: standard
          resources: [{name: cpu, nominalQuota: 8}]
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata:
  name: batch
  namespace: research
spec:
  clusterQueue: shared
---
apiVersion: batch/v1
kind: Job
metadata:
  name: sweep
  namespace: research
  labels:
    kueue.x-k8s.io/queue-name: batch # want kueue-namespace-not-selected
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: sweep
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
