# The field in its old place is one fault: moving it also ends the workers.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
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
