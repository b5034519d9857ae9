apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: Solver_v2 # want schema-invalid-metadata #-
#+  name: solver-v2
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
