# The launcher runs ranks.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  runLauncherAsWorker: true
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, --allow-run-as-root, /opt/solver]
              resources: {limits: {nvidia.com/gpu: 1}}
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
              resources: {limits: {nvidia.com/gpu: 1}}
---
# NVIDIA's GPUs are hidden even with no workers.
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
              resources: {limits: {nvidia.com/gpu: 1}} # want mpi-launcher-gpus
---
# AMD's are not.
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
              resources: {limits: {amd.com/gpu: 1}}
---
# The pod has the host's /dev/shm.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  slotsPerWorker: 4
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
              resources: {limits: {nvidia.com/gpu: 4}}
          hostIPC: true
---
# NCCL is told not to use it.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  slotsPerWorker: 4
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, -x, NCCL_SHM_DISABLE=1, /opt/solver]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
              resources: {limits: {nvidia.com/gpu: 4}}
