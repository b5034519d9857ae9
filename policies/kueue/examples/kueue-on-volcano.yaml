apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
  labels: #-
    kueue.x-k8s.io/queue-name: batch # want kueue-on-volcano #-
spec:
#+  queue: default
  tasks:
    - name: sweep
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: sweep
              image: example.com/sweep:1.0
