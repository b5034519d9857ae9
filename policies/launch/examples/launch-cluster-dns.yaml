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
          hostNetwork: true # want launch-cluster-dns
#+          dnsPolicy: ClusterFirstWithHostNet
          containers:
            - name: pytorch
              image: example.com/solver:1.0
