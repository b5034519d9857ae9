apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: solver
spec:
  plugins:
    env: # want volcano-plugin-null #-
#+    env: []
  tasks:
    - name: worker
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: solver
              image: example.com/solver:1.0
