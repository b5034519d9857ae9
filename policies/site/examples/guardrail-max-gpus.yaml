# config: {site: {guardrails: {maxGPUs: 16}}}
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  parallelism: 4 # want guardrail-max-gpus #-
#+  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: registry.example.com/hpc/solver:1.4
          resources:
            limits: {nvidia.com/gpu: 8}
