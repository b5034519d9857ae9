apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  completions: 4
#+  completionMode: Indexed
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          command: [sh, -c, /opt/solver --part $JOB_COMPLETION_INDEX] # want launch-variable-unset
