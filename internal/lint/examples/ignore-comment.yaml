apiVersion: batch/v1
kind: Job
metadata: {name: prepare}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        # hpcpolicy:ignore pod-request-over-limit a later step raises the limit # want ignore-comment #-
        - {name: main, image: example.com/prepare:1.0}
