apiVersion: v1
kind: Namespace
metadata:
  name: by-revision
  labels: {istio.io/rev: stable}
---
apiVersion: v1
kind: Namespace
metadata:
  name: switched-off
  labels: {istio.io/rev: stable, istio-injection: disabled}
---
# Two templates share one finding.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
  namespace: by-revision
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template: # want mpi-istio-injection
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
# The older annotation opts out too.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: annotated
  namespace: by-revision
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        metadata: {annotations: {sidecar.istio.io/inject: "false"}}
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
          hostNetwork: true # want mpi-ssh-port
---
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
  namespace: switched-off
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
