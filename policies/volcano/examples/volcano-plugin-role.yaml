apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins:
    mpi: [] # want volcano-plugin-role #-
#+    mpi: [--master=launcher]
  tasks:
    - name: launcher
      replicas: 1
      policies:
        - {event: TaskCompleted, action: CompleteJob}
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, --hostfile, /etc/volcano/worker.host, solver]
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -D]
