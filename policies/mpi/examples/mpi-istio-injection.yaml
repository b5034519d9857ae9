apiVersion: v1
kind: Namespace
metadata:
  name: meshed
  labels: {istio-injection: enabled}
---
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
  namespace: meshed
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        metadata: {labels: {sidecar.istio.io/inject: "false"}}
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, --allow-run-as-root, /opt/solver]
    Worker:
      replicas: 2
      template:
        metadata:
          labels: # want mpi-istio-injection
            app: solver
#+            sidecar.istio.io/inject: "false"
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
