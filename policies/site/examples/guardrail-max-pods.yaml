# config: {site: {guardrails: {maxPods: 100}}}
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  parallelism: 1000 # want guardrail-max-pods #-
#+  parallelism: 100
  completions: 1000
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: registry.example.com/hpc/solver:1.4
