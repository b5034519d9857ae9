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
            - name: solver
              image: example.com/solver:1.0
              volumeMounts:
                - name: scratch # want schema-required-field
#+                  mountPath: /scratch
          volumes:
            - {name: scratch, emptyDir: {}}
