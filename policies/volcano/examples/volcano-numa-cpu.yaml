apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  tasks:
    - name: worker
      replicas: 2
      topologyPolicy: best-effort
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
              resources:
                limits: {cpu: 1500m, memory: 1Gi} # want volcano-numa-cpu #-
#+                limits: {cpu: 2, memory: 1Gi}
