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
                - --nnodes=4 # want torchrun-nnodes #-
#+                - --nnodes=2
                - train.py
