apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: science}
spec: {capability: {cpu: 8}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: optics}
spec: {parent: science}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: small}
spec: {capability: {cpu: 4, memory: "0", pods: 3}}
---
# Volcano makes the default queue.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: default-queue
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# The root queue.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: root-queue
spec:
  queue: root # want volcano-queue
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# A parent.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: parent-queue
spec:
  queue: science # want volcano-queue
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# The parent's capability binds its children.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: over-parent
spec:
  queue: optics
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              resources: {limits: {cpu: 5, memory: 1Gi}} # want volcano-queue-capability
---
# An exact fit, and no memory means no limit.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: exact
spec:
  queue: small
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              resources: {limits: {cpu: 2, memory: 1Gi}}
---
# Only the gang must fit.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: elastic
spec:
  queue: small
  tasks:
    - name: worker
      replicas: 8
      minAvailable: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              resources: {limits: {cpu: 2, memory: 1Gi}}
---
# Volcano does not count pods.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: many-pods
spec:
  queue: small
  tasks:
    - name: worker
      replicas: 4
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
