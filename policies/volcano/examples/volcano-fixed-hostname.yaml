apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins:
    svc: []
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          hostname: worker # want volcano-fixed-hostname #-
          containers:
            - name: worker
              image: example.com/solver:1.0
