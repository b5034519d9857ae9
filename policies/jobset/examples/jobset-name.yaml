apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: solver-with-the-finer-mesh-and-the-longer-time-step # want jobset-name #-
#+  name: solver-fine-mesh
spec:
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
