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
            - name: pytorch # want pytorch-image
#+              image: example.com/trainer:1.0
              command: [torchrun, train.py]
