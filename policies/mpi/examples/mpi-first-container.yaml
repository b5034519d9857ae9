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
            - name: sync #-
              image: example.com/tools:1.0 #-
            - name: launcher # want mpi-first-container
              image: example.com/solver:1.0
              command: [mpirun, --allow-run-as-root, /opt/solver]
#+            - name: sync
#+              image: example.com/tools:1.0
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
