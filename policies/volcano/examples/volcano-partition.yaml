apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  tasks:
    - name: worker
      replicas: 3 # want volcano-partition #-
#+      replicas: 2
      partitionPolicy: {totalPartitions: 2, partitionSize: 1, minPartitions: 2}
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
