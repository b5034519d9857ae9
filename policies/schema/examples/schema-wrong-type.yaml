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
              env:
                - name: USE_CHECKPOINTS
                  value: on # want schema-wrong-type #-
#+                  value: "on"
