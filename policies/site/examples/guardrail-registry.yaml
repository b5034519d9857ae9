# config: {site: {guardrails: {registries: [registry.example.com/hpc]}}}
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: other.example.com/solver:1.4 # want guardrail-registry #-
#+          image: registry.example.com/hpc/solver:1.4
