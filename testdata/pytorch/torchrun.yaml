apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: master-counts
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - python3 -u -m torch.distributed.run --nnodes 2 train.py # want torchrun-nnodes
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
                - python3 -u -m torch.distributed.run --nnodes 2 train.py
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: standalone
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              command: [torchrun, --standalone, train.py] # want torchrun-nnodes
---
apiVersion: batch/v1
kind: Job
metadata:
  name: one-at-a-time
spec:
  completions: 4
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          command:
            - bash
            - -c
            - torchrun --nnodes=4 train.py # want torchrun-nnodes
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: from-the-field
spec:
  nprocPerNode: "2" # want torchrun-nproc
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              command: [torchrun, train.py]
              resources: {limits: {nvidia.com/gpu: 1}}
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: from-the-trainer
spec:
  runtimeRef: {name: torch}
  trainer:
    numProcPerNode: 4 # want torchrun-nproc
    resourcesPerNode: {limits: {nvidia.com/gpu: 2}}
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: on-itself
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
                - torchrun --rdzv-backend c10d --rdzv-endpoint localhost:29400 train.py # want torchrun-rendezvous
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: same-rank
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
                - torchrun --nnodes 2 --node_rank 0 train.py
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
                - torchrun --nnodes 2 --node_rank 0 train.py # want torchrun-rendezvous
