# config: {site: {guardrails: {requireSpread: true}}}
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  parallelism: 4
  template:
    spec: # want guardrail-spread
#+      topologySpreadConstraints:
#+        - maxSkew: 1
#+          topologyKey: kubernetes.io/hostname
#+          whenUnsatisfiable: ScheduleAnyway
#+          labelSelector:
#+            matchLabels: {batch.kubernetes.io/job-name: solver}
      restartPolicy: Never
      containers:
        - name: solver
          image: registry.example.com/hpc/solver:1.4
