apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  policies:
    - exitCode: 3 # want volcano-exit-code-policy
      action: AbortJob
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: OnFailure #-
#+          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
