apiVersion: batch/v1
kind: Job
metadata: {name: prepare}
spec:
  parallelism: ${NODES} # want template-skipped #-
#+  parallelism: 4
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: main, image: example.com/prepare:1.0}
