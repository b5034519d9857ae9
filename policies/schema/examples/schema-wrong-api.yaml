apiVersion: batch/v1 # want schema-wrong-api #-
#+apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: solver
spec:
  tasks:
    - name: worker
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: solver
              image: example.com/solver:1.0
