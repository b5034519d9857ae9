apiVersion: batch/v1
kind: Job
metadata:
  name: solver
  annotations: {vni: "false"} # want vni-false #-
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: example.com/solver:1.0
          resources: {limits: {smarter-devices/cxi0: 1}}
