apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: 3d-sweep # want volcano-name-digit #-
#+  name: sweep-3d
spec:
  plugins:
    svc: []
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
