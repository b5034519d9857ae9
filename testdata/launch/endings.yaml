apiVersion: batch/v1
kind: Job
metadata:
  name: held-back
spec:
  template:
    spec:
      restartPolicy: Never
      initContainers:
        - name: wait # want launch-never-ends
          image: example.com/tools:1.0
          command: [sleep, infinity]
      containers:
        - name: main
          image: example.com/solver:1.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: a-shell-to-work-in
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          command: [sleep, infinity]
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: restarted
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      restartPolicy: Always # want launch-never-ends
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
