apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins:
    ssh: [] # want volcano-ssh-user #-
#+    ssh: [--ssh-key-file-path=/home/mpi/.ssh]
    svc: []
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          securityContext: {runAsUser: 1000}
          containers:
            - name: worker
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -D, -f, /home/mpi/sshd_config]
