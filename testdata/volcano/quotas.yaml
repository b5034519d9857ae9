apiVersion: v1
kind: ResourceQuota
metadata: {name: limits}
spec: {hard: {limits.cpu: 6, services: 1}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: scoped}
spec: {hard: {pods: 1}, scopes: [Terminating]}
---
apiVersion: v1
kind: LimitRange
metadata: {name: defaults}
spec: {limits: [{type: Container, default: {cpu: 1}}]}
---
# The LimitRange fills in the limit, and the scoped quota does not apply.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: defaulted
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# The limits are over.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: over-limits
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              resources: {limits: {cpu: 4, memory: 1Gi}} # want volcano-resource-quota
