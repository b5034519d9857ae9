# config: {settings: {mpi: {gangScheduling: true}}}
# The default gang is the whole job.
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
---
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  runPolicy:
    cleanPodPolicy: Running
    schedulingPolicy: {minAvailable: 4} # want mpi-gang-size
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
---
# With no workers, the launcher has nothing to wait for.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  launcherCreationPolicy: WaitForWorkersReady
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, --allow-run-as-root, /opt/solver]
