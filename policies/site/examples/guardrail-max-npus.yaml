# config: {site: {guardrails: {maxNPUs: 16}}}
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  parallelism: 4 # want guardrail-max-npus #-
#+  parallelism: 2
  template:
    spec:
      schedulerName: volcano
      restartPolicy: Never
      containers:
        - name: solver
          image: registry.example.com/hpc/solver:1.4
          resources:
            requests: {huawei.com/Ascend910: 8}
            limits: {huawei.com/Ascend910: 8}
