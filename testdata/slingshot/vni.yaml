# The service does not watch MPIJobs.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
  annotations: {vni: "true"} # want vni-placement
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, --allow-run-as-root, /opt/solver]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
---
# The name of a claim, for which the grace period is not checked.
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
  annotations: {vni: shared}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: example.com/solver:1.0
      terminationGracePeriodSeconds: 120
---
# A copy on the template does no harm.
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
  annotations: {vni: "Yes"}
spec:
  template:
    metadata: {annotations: {vni: "Yes"}}
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: example.com/solver:1.0
