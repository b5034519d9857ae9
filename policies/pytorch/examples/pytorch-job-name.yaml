apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: llama-3.1 # want pytorch-job-name #-
#+  name: llama-3-1
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/trainer:1.0
