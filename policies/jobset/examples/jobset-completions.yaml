apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: solver
spec:
  replicatedJobs:
    - name: workers
      template:
        spec:
          parallelism: 4 # want jobset-completions
#+          completions: 4
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
