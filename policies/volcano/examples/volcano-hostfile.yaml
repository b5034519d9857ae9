apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins:
    svc: []
  tasks:
    - name: mpi-worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: mpi-worker
              image: example.com/solver:1.0
              command: [solver, --peers, /etc/volcano/mpi-worker.host] # want volcano-hostfile #-
#+              command: [solver, --peers, /etc/volcano/mpi_worker.host]
