# The options after the script are its own.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: own-options
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              command: [torchrun, train.py, --nnodes=9, --nproc_per_node=9]
              resources: {limits: {nvidia.com/gpu: 1}}
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: a-range
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              command: [torchrun, "--nnodes=1:8", train.py]
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: on-cpus
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              command: [torchrun, --nproc_per_node=4, train.py]
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: rank-unused
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              command: [torchrun, --nnodes=2, --rdzv_backend=c10d, --node_rank=0, train.py]
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: a-branch
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - if [ -n "$DEBUG" ]; then torchrun --standalone train.py; else torchrun train.py; fi
---
apiVersion: batch/v1
kind: Job
metadata:
  name: first-of-several-jobs
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          command:
            - bash
            - -c
            - torchrun --nnodes=4 --node_rank=0 train.py
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: independent
spec:
  schedulerName: volcano
  plugins: {svc: []}
  tasks:
    - name: sweep
      replicas: 4
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - torchrun --nnodes=1 --node_rank=0 --master_addr=localhost train.py
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: by-hand
spec:
  schedulerName: volcano
  plugins: {svc: []}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: a
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - torchrun --nnodes 2 --node_rank 0 --master_addr localhost train.py
    - name: b
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - torchrun --nnodes 2 --node_rank 1 --master_addr by-hand-a-0.by-hand train.py
