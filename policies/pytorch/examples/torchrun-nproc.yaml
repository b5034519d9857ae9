apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: solver
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              command:
                - torchrun
                - --nproc_per_node=8 # want torchrun-nproc #-
#+                - --nproc_per_node=1
                - train.py
              resources: {limits: {nvidia.com/gpu: 1}}
