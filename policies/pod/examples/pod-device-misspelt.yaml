apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          resources:
            limits:
              nvidia.com/gpus: 1 # want pod-device-misspelt #-
#+              nvidia.com/gpu: 1
