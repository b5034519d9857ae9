apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins:
    env: []
#+    svc: [--disable-network-policy=true]
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
              command: [solver, --peers, /etc/volcano/worker.host] # want volcano-add-svc
