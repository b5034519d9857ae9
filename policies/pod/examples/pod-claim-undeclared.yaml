apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: solver
spec:
  tasks:
    - name: worker
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
              resources:
                limits: {cpu: 1}
                claims: [{name: gpus}] # want pod-claim-undeclared #-
