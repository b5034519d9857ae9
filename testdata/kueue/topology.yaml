# Slices that fit.
apiVersion: batch/v1
kind: Job
metadata:
  name: sliced
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  parallelism: 4
  template:
    metadata:
      annotations:
        kueue.x-k8s.io/podset-slice-required-topology: example.com/rack
        kueue.x-k8s.io/podset-slice-size: "4"
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# A slice larger than the job.
apiVersion: batch/v1
kind: Job
metadata:
  name: oversliced
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  parallelism: 4
  template:
    metadata:
      annotations:
        kueue.x-k8s.io/podset-slice-required-topology: example.com/rack
        kueue.x-k8s.io/podset-slice-size: "5" # want kueue-tas-invalid
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# No slice size.
apiVersion: batch/v1
kind: Job
metadata:
  name: unsized
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  template:
    metadata:
      annotations:
        kueue.x-k8s.io/podset-slice-required-topology: example.com/rack # want kueue-tas-invalid
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# No slice level.
apiVersion: batch/v1
kind: Job
metadata:
  name: unlevelled
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  template:
    metadata:
      annotations:
        kueue.x-k8s.io/podset-slice-size: "1" # want kueue-tas-invalid
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# Not a boolean.
apiVersion: batch/v1
kind: Job
metadata:
  name: vague
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  template:
    metadata:
      annotations:
        kueue.x-k8s.io/podset-unconstrained-topology: sure # want kueue-tas-invalid
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# The same slip twice is one finding.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: spaced
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  replicatedJobs:
    - name: part0
      replicas: 1
      template:
        spec:
          template:
            metadata:
              annotations:
                kueue.x-k8s.io/podset-required-topology: a rack # want kueue-tas-invalid
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
    - name: part1
      replicas: 1
      template:
        spec:
          template:
            metadata:
              annotations:
                kueue.x-k8s.io/podset-required-topology: a rack
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
---
# A leader and its workers.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: grouped
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  replicatedJobs:
    - name: part0
      replicas: 1
      template:
        spec:
          template:
            metadata:
              annotations:
                kueue.x-k8s.io/podset-required-topology: example.com/rack
                kueue.x-k8s.io/podset-group-name: all
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
    - name: part1
      replicas: 4
      template:
        spec:
          template:
            metadata:
              annotations:
                kueue.x-k8s.io/podset-required-topology: example.com/rack
                kueue.x-k8s.io/podset-group-name: all
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
---
# A group of one.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: alone
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  replicatedJobs:
    - name: part0
      replicas: 1
      template:
        spec:
          template:
            metadata:
              annotations:
                kueue.x-k8s.io/podset-required-topology: example.com/rack
                kueue.x-k8s.io/podset-group-name: all # want kueue-tas-invalid
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
    - name: part1
      replicas: 4
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
---
# No leader.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: leaderless
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  replicatedJobs:
    - name: part0
      replicas: 2
      template:
        spec:
          template:
            metadata:
              annotations:
                kueue.x-k8s.io/podset-required-topology: example.com/rack
                kueue.x-k8s.io/podset-group-name: all # want kueue-tas-invalid
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
    - name: part1
      replicas: 4
      template:
        spec:
          template:
            metadata:
              annotations:
                kueue.x-k8s.io/podset-required-topology: example.com/rack
                kueue.x-k8s.io/podset-group-name: all
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
---
# Two topologies.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: torn
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  replicatedJobs:
    - name: part0
      replicas: 1
      template:
        spec:
          template:
            metadata:
              annotations:
                kueue.x-k8s.io/podset-required-topology: example.com/rack
                kueue.x-k8s.io/podset-group-name: all # want kueue-tas-invalid
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
    - name: part1
      replicas: 4
      template:
        spec:
          template:
            metadata:
              annotations:
                kueue.x-k8s.io/podset-preferred-topology: example.com/rack
                kueue.x-k8s.io/podset-group-name: all
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/sweep:1.0
                  resources:
                    requests: {cpu: 1}
