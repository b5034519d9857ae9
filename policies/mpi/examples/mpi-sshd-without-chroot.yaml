apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, --allow-run-as-root, /opt/solver]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
              securityContext:
                runAsUser: 0
                capabilities:
                  drop: [ALL] # want mpi-sshd-without-chroot
                  add: [AUDIT_WRITE, NET_BIND_SERVICE, SETGID, SETUID] #-
#+                  add: [AUDIT_WRITE, NET_BIND_SERVICE, SETGID, SETUID, SYS_CHROOT]
