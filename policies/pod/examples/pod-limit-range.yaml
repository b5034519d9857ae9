apiVersion: v1
kind: LimitRange
metadata:
  name: sizes
spec:
  limits:
    - type: Container
      max: {memory: 8Gi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          resources:
            limits:
              memory: 16Gi # want pod-limit-range #-
#+              memory: 8Gi
