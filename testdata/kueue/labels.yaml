# Not an object name.
apiVersion: batch/v1
kind: Job
metadata:
  name: underscore
  labels:
    kueue.x-k8s.io/queue-name: gpu_queue # want kueue-label-value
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
# Empty.
apiVersion: batch/v1
kind: Job
metadata:
  name: empty
  labels:
    kueue.x-k8s.io/queue-name: "" # want kueue-label-value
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
# The minimum must be below the parallelism.
apiVersion: batch/v1
kind: Job
metadata:
  name: all
  labels:
    kueue.x-k8s.io/queue-name: batch
  annotations: {kueue.x-k8s.io/job-min-parallelism: "4"} # want kueue-label-value
spec:
  parallelism: 4
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# A label written as an annotation.
apiVersion: batch/v1
kind: Job
metadata:
  name: urgent
  labels:
    kueue.x-k8s.io/queue-name: batch
  annotations: {kueue.x-k8s.io/priority-class: high} # want kueue-label-misplaced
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
# A wrong prefix gives one finding, though the job is suspended.
apiVersion: batch/v1
kind: Job
metadata:
  name: prefix
  labels: {kueue.k8s.io/queue-name: batch} # want kueue-key-misspelt
spec:
  suspend: true
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# Copies of the label do no harm.
apiVersion: batch/v1
kind: Job
metadata:
  name: copies
  labels:
    kueue.x-k8s.io/queue-name: batch
  annotations: {kueue.x-k8s.io/queue-name: batch}
spec:
  template:
    metadata:
      labels: {kueue.x-k8s.io/queue-name: batch}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# A pod group is queued through its pods.
apiVersion: batch/v1
kind: Job
metadata:
  name: group
  labels: {team: climate}
spec:
  template:
    metadata:
      labels: {kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/pod-group-name: group}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# Another controller resumes it.
apiVersion: batch/v1
kind: Job
metadata:
  name: managed
spec:
  suspend: true
  managedBy: example.com/dispatcher
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
---
# With no labels of its own, a batch Job is given its template's by the API server.
apiVersion: batch/v1
kind: Job
metadata:
  name: inherits
spec:
  suspend: true
  template:
    metadata:
      labels: {kueue.x-k8s.io/queue-name: batch}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
