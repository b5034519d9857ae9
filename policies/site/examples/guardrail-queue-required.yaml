# config: {site: {guardrails: {requireQueue: true}}}
apiVersion: batch/v1
kind: Job
metadata: # want guardrail-queue-required
  name: solver
#+  labels:
#+    kueue.x-k8s.io/queue-name: physics
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: registry.example.com/hpc/solver:1.4
