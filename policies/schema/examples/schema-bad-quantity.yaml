apiVersion: batch.volcano.sh/v1alpha1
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
              resources:
                limits:
                  memory: 16GB # want schema-bad-quantity #-
#+                  memory: 16Gi
