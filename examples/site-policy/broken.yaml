apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins:
    env: []
  tasks:
    - name: worker
      replicas: 8
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: sweep
              image: registry.example.com/hpc/sweep:2.1
---
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  runPolicy:
    cleanPodPolicy: Running
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: registry.example.com/hpc/solver:1.4
              command: [mpirun, --allow-run-as-root, -np, "6", solver]
    Worker:
      replicas: 6
      template:
        spec:
          containers:
            - name: worker
              image: registry.example.com/hpc/solver:1.4
              resources:
                limits: {nvidia.com/gpu: 1}
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
            - name: pytorch
              image: registry.example.com/hpc/train:3.0
    Worker:
      replicas: 7
      template:
        spec:
          containers:
            - name: pytorch
              image: registry.example.com/hpc/train:3.0
