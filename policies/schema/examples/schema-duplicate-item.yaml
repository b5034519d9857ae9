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
                - {name: OMP_NUM_THREADS, value: "4"} #-
                - {name: OMP_NUM_THREADS, value: "8"} # want schema-duplicate-item
