apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: solver
spec:
  schedulerName: volcano
  plugins: {env: [], svc: []}
  tasks:
    - name: node
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command:
                - torchrun
                - --nnodes=2
                - --master_addr=solver-node-0.solver
                - --node_rank=0 # want torchrun-rendezvous #-
#+                - --node_rank=$(VC_TASK_INDEX)
                - train.py
