# config: {settings: {mpi: {gangScheduling: true}}}
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  launcherCreationPolicy: WaitForWorkersReady # want mpi-gang-size
  runPolicy:
    cleanPodPolicy: Running
#+    schedulingPolicy: {minAvailable: 2}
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
