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
          command: [sh, -c]
          args:
            - /opt/solver #-
            - --steps=100 # want launch-command #-
#+            - /opt/solver --steps=100
