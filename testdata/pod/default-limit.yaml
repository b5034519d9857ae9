apiVersion: v1
kind: LimitRange
metadata:
  name: sizes
spec:
  limits:
    - type: Container
      default: {cpu: 1}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: above
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          resources: {requests: {cpu: 4}} # want pod-limit-range
---
apiVersion: batch/v1
kind: Job
metadata:
  name: own-limit
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          resources: {requests: {cpu: 4}, limits: {cpu: 4}}
