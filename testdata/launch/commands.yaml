apiVersion: batch/v1
kind: Job
metadata:
  name: one-word
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          command: [python train.py] # want launch-command
---
apiVersion: batch/v1
kind: Job
metadata:
  name: no-flag
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          command: [bash]
          args: [cd /work && make] # want launch-command
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: no-shell
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              command: [torchrun, --node_rank=$RANK, train.py] # want launch-command
---
apiVersion: batch/v1
kind: Job
metadata:
  name: positional
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          command: [sh, -c, 'exec solver "$*"', solver, --steps=100]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: end-of-options
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          command: [bash, -c, --]
          args: [solver --steps=100]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: a-file
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          command: [bash, run.sh, two words]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: for-the-entrypoint
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          args: [solver --steps=100]
