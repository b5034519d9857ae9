apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: finetune
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
            - name: trainer # want pytorch-container-name #-
#+            - name: pytorch
              image: example.com/trainer:1.0
