apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: solver
spec:
  schedulerName: volcano
  plugins: {svc: []}
  tasks:
    - name: node
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              env:
                - name: MASTER_ADDR
                  value: solver-node-0 # want launch-peer-name #-
#+                  value: solver-node-0.solver
