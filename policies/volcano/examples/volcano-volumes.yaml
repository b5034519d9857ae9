apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  volumes:
    - mountPath: /data # want volcano-volumes
#+      volumeClaim:
#+        accessModes: [ReadWriteMany]
#+        resources: {requests: {storage: 1Gi}}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
