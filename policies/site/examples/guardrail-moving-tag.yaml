# config: {site: {guardrails: {movingTags: [latest, nightly*]}}}
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  parallelism: 4
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: registry.example.com/hpc/solver:latest # want guardrail-moving-tag #-
#+          image: registry.example.com/hpc/solver:1.4
