apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: port-of-the-node
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, /opt/solver]
    Worker:
      replicas: 2
      template:
        spec:
          hostNetwork: true # want mpi-ssh-port
          containers:
            - name: worker
              image: example.com/solver:1.0
---
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: port-of-the-image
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
          hostNetwork: true
          containers:
            - name: worker
              image: example.com/solver:1.0
---
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: no-such-file
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, --hostfile, /etc/mpi/hosts, /opt/solver] # want mpi-hosts
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
---
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: root-at-first
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - su solver -c "mpirun /opt/solver"
              securityContext: {runAsUser: 0}
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
