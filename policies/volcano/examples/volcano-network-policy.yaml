apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins:
    svc: [] # want volcano-network-policy #-
#+    svc: [--disable-network-policy=true]
  tasks:
    - name: server
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: server
              image: example.com/solver:1.0
              command: [sh, -c, "serve & sleep infinity"]
              ports: [{containerPort: 8080}]
