apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: gang
spec:
  runPolicy:
    schedulingPolicy: {minAvailable: 3} # want pytorch-size
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: backwards
spec:
  elasticPolicy: {minReplicas: 2, maxReplicas: 1} # want pytorch-size
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: room-to-grow
spec:
  elasticPolicy: {minReplicas: 1, maxReplicas: 8}
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
