apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: solver
spec:
  elasticPolicy:
    minReplicas: 3 # want pytorch-size #-
#+    minReplicas: 2
    maxReplicas: 4
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
