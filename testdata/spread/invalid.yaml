# minDomains is for hard constraints.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: soft-domains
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
              whenUnsatisfiable: ScheduleAnyway
              labelSelector: {matchLabels: {volcano.sh/task-spec: worker}}
              matchLabelKeys: [volcano.sh/job-name]
              minDomains: 2 # want spread-invalid
          containers: [{name: main, image: example.com/solver:1.0}]
---
# An unknown action.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: unknown-action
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
              whenUnsatisfiable: Never # want spread-invalid
              labelSelector: {matchLabels: {volcano.sh/task-spec: worker}}
              matchLabelKeys: [volcano.sh/job-name]
          containers: [{name: main, image: example.com/solver:1.0}]
---
# An unknown policy.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: unknown-policy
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
              labelSelector: {matchLabels: {volcano.sh/task-spec: worker}}
              matchLabelKeys: [volcano.sh/job-name]
              nodeTaintsPolicy: Honour # want spread-invalid
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Keys with no selector.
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
            - maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: DoNotSchedule
              matchLabelKeys: [volcano.sh/job-name] # want spread-invalid
          containers: [{name: main, image: example.com/solver:1.0}]
---
# A key in both.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: repeated-key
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
              labelSelector: {matchLabels: {volcano.sh/job-name: repeated-key}}
              matchLabelKeys: [volcano.sh/job-name] # want spread-invalid
          containers: [{name: main, image: example.com/solver:1.0}]
---
# In needs values.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: no-values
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
              labelSelector: {matchExpressions: [{key: app, operator: In}]} # want spread-invalid
          containers: [{name: main, image: example.com/solver:1.0}]
