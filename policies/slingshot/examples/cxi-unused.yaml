apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: example.com/solver:1.0
          env:
            - name: FI_PROVIDER
              value: tcp # want cxi-unused #-
#+              value: cxi
          resources: {limits: {smarter-devices/cxi0: 1}}
