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
            - name: FI_CXI_DEVICE_NAME
              value: cxi1 # want cxi-device-mismatch #-
#+              value: cxi0
          resources: {limits: {smarter-devices/cxi0: 1}}
