# config: {settings: {kueue: {excludeResourcePrefixes: [smarter-devices/]}}}
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: batch}
spec:
  namespaceSelector: {}
  resourceGroups:
    - coveredResources: [cpu]
      flavors:
        - {name: unseen, resources: [{name: cpu, nominalQuota: 8}]}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: batch}
spec:
  clusterQueue: batch
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: default}
spec:
  clusterQueue: batch
---
# An excluded resource, and a request for nothing.
apiVersion: batch/v1
kind: Job
metadata:
  name: quiet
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
            limits: {cpu: 1, smarter-devices/cxi0: 1, example.com/fpga: 0}
---
# One finding for all roles and resources.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: twice
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  replicatedJobs:
    - name: part0
      replicas: 1
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1, memory: 1Gi} # want kueue-uncovered-resource
    - name: part1
      replicas: 1
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {memory: 1Gi, ephemeral-storage: 1Gi}
---
# With no label it joins the default queue.
apiVersion: batch/v1
kind: Job
metadata:
  name: unlabelled
spec:
  suspend: true
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {memory: 1Gi} # want kueue-uncovered-resource
