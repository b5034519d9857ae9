apiVersion: batch/v1
kind: Job
metadata:
  name: sweep
  annotations: #-
#+  labels:
    kueue.x-k8s.io/queue-name: batch # want kueue-queue-annotation
spec:
  suspend: true
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: sweep
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
