apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: solver
spec:
  successPolicy:
    operator: All
    targetReplicatedJobs: [worker] # want jobset-reference #-
#+    targetReplicatedJobs: [workers]
  replicatedJobs:
    - name: workers
      template:
        spec:
          parallelism: 4
          completions: 4
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
