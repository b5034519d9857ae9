apiVersion: v1
kind: Service
metadata:
  name: sweep #-
#+  name: sweep-metrics
spec:
  selector: {volcano.sh/job-name: sweep}
  ports: [{port: 9090}]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep # want volcano-svc-takeover
spec:
  plugins:
    svc: []
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
