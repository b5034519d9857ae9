# config: {site: {guardrails: {queues: [physics-*]}}}
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
  labels:
    kueue.x-k8s.io/queue-name: biology # want guardrail-queue-allowed #-
#+    kueue.x-k8s.io/queue-name: physics-long
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: registry.example.com/hpc/solver:1.4
