apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: finetune
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 2 # want pytorch-roles #-
#+      replicas: 1
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/trainer:1.0
