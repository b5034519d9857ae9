apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: solver
spec:
  schedulerName: volcano
  plugins: {ssh: [], svc: []}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - mpirun --allow-run-as-root -np 2 /opt/solver # want mpi-hosts #-
#+                - mpirun --allow-run-as-root -np 2 --hostfile /etc/volcano/worker.host /opt/solver
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -De]
