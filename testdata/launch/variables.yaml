apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: no-plugin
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
              command:
                - bash
                - -c
                - torchrun --master_addr=$MASTER_ADDR train.py # want launch-variable-unset
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: from-torchrun
spec:
  schedulerName: volcano
  plugins: {svc: []}
  tasks:
    - name: node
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
                - torchrun --no-python sh -c 'echo $MASTER_ADDR'
---
apiVersion: batch/v1
kind: Job
metadata:
  name: fallback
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
            - solver --part ${JOB_COMPLETION_INDEX:-0}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sourced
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
              command:
                - bash
                - -c
                - source /etc/job.env; solver $MASTER_ADDR
