apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata:
  name: physics
spec:
  weight: 1
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  queue: physisc # want volcano-queue #-
#+  queue: physics
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
