apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
spec:
  hard: {limits.memory: 64Gi}
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: uncounted
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              resources: {limits: {cpu: 1}} # want pod-resource-quota
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: elastic
spec:
  elasticPolicy: {minReplicas: 1, maxReplicas: 2}
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              resources: {limits: {memory: 48Gi}}
