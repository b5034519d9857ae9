apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep-v1.2 # want volcano-name #-
#+  name: sweep-v1-2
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
