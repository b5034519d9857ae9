apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: solver
spec:
#+  successPolicy: {operator: All, targetReplicatedJobs: [launcher]}
  replicatedJobs:
    - name: launcher
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
    - name: workers # want jobset-never-completes
      template:
        spec:
          parallelism: 4
          completions: 4
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
                  command: [/usr/sbin/sshd, -De]
