# One wrong name in two roles is one finding. The job's name leaves room for -worker-9, but not for -worker-10.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: a-name-of-fifty-four-characters-which-is-just-too-long # want pytorch-job-name
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
            - {name: trainer, image: example.com/trainer:1.0} # want pytorch-container-name
    Worker:
      replicas: 11
      template:
        spec:
          containers:
            - {name: trainer, image: example.com/trainer:1.0}
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: a-name-of-fifty-four-characters-which-just-fits-in-too
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 10
      template:
        spec:
          containers:
            - {name: sidecar, image: example.com/sidecar:1.0}
            - {name: pytorch, image: example.com/trainer:1.0}
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  generateName: finetune-
spec:
  pytorchReplicaSpecs:
    Launcher: # want pytorch-roles
      replicas: 1
      template:
        spec:
          containers:
            - {name: pytorch, image: example.com/trainer:1.0}
