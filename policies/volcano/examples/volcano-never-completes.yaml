apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins:
    ssh: []
    svc: []
  tasks:
    - name: launcher # want volcano-never-completes
      replicas: 1
#+      policies:
#+        - {event: TaskCompleted, action: CompleteJob}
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
