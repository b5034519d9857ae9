apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              resources:
                requests: {memory: 8Gi} # want pod-request-over-limit #-
#+                requests: {memory: 4Gi}
                limits: {memory: 4Gi}
