apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata:
  name: training
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: misspelt
spec:
  runPolicy: {schedulingPolicy: {queue: trianing}} # want volcano-queue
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
  name: sound
spec:
  runPolicy: {schedulingPolicy: {queue: training}}
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
