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
#+      initContainers:
        - name: logs # want launch-never-ends
#+          restartPolicy: Always
          image: example.com/tools:1.0
          command: [tail, -F, /logs/solver.log]
