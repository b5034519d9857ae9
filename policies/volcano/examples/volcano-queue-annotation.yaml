apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: solver
  annotations: #-
    scheduling.volcano.sh/queue-name: research # want volcano-queue-annotation #-
spec:
  schedulerName: volcano
#+  queue: research
  plugins: {env: []}
  tasks:
    - name: main
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
