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
              command: [mpirun, -mca, plm_rsh_args, -p 2222, /opt/solver]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -De, -p, "2022"] # want mpi-ssh-port #-
#+              command: [/usr/sbin/sshd, -De, -p, "2222"]
