# The field in its old place is pruned, so the workers linger. Moving it mends both.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec: # want mpi-workers-linger
  cleanPodPolicy: Running # want mpi-moved-field
  mpiReplicaSpecs:
    Launcher:
      template: {spec: {containers: [{name: launcher, image: example.com/solver:1.0}]}}
    Worker:
      replicas: 2
      template: {spec: {containers: [{name: worker, image: example.com/solver:1.0}]}}
---
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: forgetful
spec: # want mpi-workers-linger
  mpiReplicaSpecs:
    Launcher:
      template: {spec: {containers: [{name: launcher, image: example.com/solver:1.0}]}}
    Worker:
      replicas: 2
      template: {spec: {containers: [{name: worker, image: example.com/solver:1.0}]}}
