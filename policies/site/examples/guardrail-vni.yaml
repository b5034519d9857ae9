# config: {site: {guardrails: {requireVNI: true}}}
apiVersion: batch/v1
kind: Job
metadata: # want guardrail-vni
  name: solver
#+  annotations:
#+    vni: "true"
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: registry.example.com/hpc/solver:1.4
          resources:
            limits: {smarter-devices/cxi0: 1}
