apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: order
spec:
  replicatedJobs:
    - name: a
      dependsOn: [{name: b, status: Ready}] # want jobset-reference
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
    - name: b
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: coordinator
spec:
  coordinator: {replicatedJob: driver} # want jobset-reference
  replicatedJobs:
    - name: a
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: run.2 # want jobset-name
spec:
  replicatedJobs:
    - name: a
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: work-queue
spec:
  replicatedJobs:
    - name: a
      template:
        spec:
          completionMode: NonIndexed
          parallelism: 4
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: any-will-do
spec:
  successPolicy: {operator: Any}
  replicatedJobs:
    - name: a
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
    - name: b
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
                  command: [sleep, infinity]
