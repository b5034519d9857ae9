# config: {site: {guardrails: {requireTimeLimit: true}}}
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec: # want guardrail-time-limit
#+  activeDeadlineSeconds: 86400
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: registry.example.com/hpc/solver:1.4
