apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
spec:
  hard: {requests.nvidia.com/gpu: 2}
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: solver
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 4 # want pod-resource-quota #-
#+      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              resources: {limits: {nvidia.com/gpu: 1}}
