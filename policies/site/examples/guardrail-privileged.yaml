# config: {site: {guardrails: {forbidPrivileged: true}}}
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
          image: registry.example.com/hpc/solver:1.4
          securityContext: #-
            privileged: true # want guardrail-privileged #-
