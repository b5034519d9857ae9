prepare.yaml # want yaml-syntax #-
apiVersion: batch/v1
kind: Job
metadata: {name: prepare}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: main, image: example.com/prepare:1.0}
