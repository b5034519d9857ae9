apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
#+  sshAuthMountPath: /home/mpiuser/.ssh
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, /opt/solver]
              securityContext: {runAsUser: 1000} # want mpi-ssh-path-user
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -De, -f, /home/mpiuser/.sshd_config]
              securityContext: {runAsUser: 1000}
