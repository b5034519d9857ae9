apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  minAvailable: 3 # want volcano-depends-deadlock #-
#+  minAvailable: 2
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
    - name: reducer
      replicas: 1
      dependsOn:
        name: [worker]
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: reducer
              image: example.com/solver:1.0
