# A template's label.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: template-label
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        metadata: {labels: {app: solver}}
        spec:
          restartPolicy: Never
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: DoNotSchedule
              labelSelector: {matchLabels: {app: solver}}
              matchLabelKeys: [volcano.sh/job-name]
          containers: [{name: main, image: example.com/solver:1.0}]
---
# A label of the job is not on its pods.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: job-label
  labels: {app: solver}
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: DoNotSchedule
              labelSelector: {matchLabels: {app: solver}} # want spread-selector-misses
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Another role, on purpose.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sibling
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: monitor
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: DoNotSchedule
              labelSelector: {matchLabels: {volcano.sh/task-spec: worker}}
              matchLabelKeys: [volcano.sh/job-name]
          containers: [{name: main, image: example.com/solver:1.0}]
---
# The name is not known yet.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  generateName: generated-
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: DoNotSchedule
              labelSelector: {matchExpressions: [{key: volcano.sh/job-name, operator: Exists}, {key: volcano.sh/task-index, operator: NotIn, values: ["0"]}]} # want spread-shared-selector
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Another job's name.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: copied
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: DoNotSchedule
              labelSelector: {matchExpressions: [{key: volcano.sh/job-name, operator: In, values: [original]}]} # want spread-selector-misses
          containers: [{name: main, image: example.com/solver:1.0}]
---
# A value that holds the job's name.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: ring
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        metadata: {labels: {app: ring-worker}}
        spec:
          restartPolicy: Never
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: DoNotSchedule
              labelSelector: {matchLabels: {app: ring-worker}}
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Kueue adds this label.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: queued
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: DoNotSchedule
              labelSelector: {matchLabels: {kueue.x-k8s.io/podset: main}}
              matchLabelKeys: [volcano.sh/job-name]
          containers: [{name: main, image: example.com/solver:1.0}]
---
# No selector.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: no-selector
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          topologySpreadConstraints:
            - maxSkew: 1 # want spread-selector-misses
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: DoNotSchedule
          containers: [{name: main, image: example.com/solver:1.0}]
---
# An empty one counts no pod.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: empty-selector
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: DoNotSchedule
              labelSelector: {} # want spread-selector-misses
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Unless a key adds to it.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: keys-alone
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: DoNotSchedule
              labelSelector: {}
              matchLabelKeys: [volcano.sh/job-name]
          containers: [{name: main, image: example.com/solver:1.0}]
