# config: {site: {guardrails: {hostPaths: [{path: /usr/local/Ascend/driver, readOnly: true}]}}}
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: registry.example.com/hpc/solver:1.4
          volumeMounts:
            - {name: driver, mountPath: /usr/local/Ascend/driver, readOnly: true}
      volumes:
        - name: driver
          hostPath:
            path: /usr/local # want guardrail-host-path #-
#+            path: /usr/local/Ascend/driver
