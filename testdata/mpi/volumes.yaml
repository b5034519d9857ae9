# The volume and its mount are one fault.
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
              command: [mpirun, --allow-run-as-root, /opt/solver]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
              volumeMounts: [{name: ssh-auth, mountPath: /root/.ssh}]
          volumes: [{name: ssh-auth, secret: {secretName: keys}}] # want mpi-reserved-volume
---
# The launcher's hostfile is in the way.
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
              command: [mpirun, --allow-run-as-root, /opt/solver]
              volumeMounts: [{name: hosts, mountPath: /etc/mpi}] # want mpi-reserved-volume
          volumes: [{name: hosts, emptyDir: {}}]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
---
# A worker has no hostfile, and may mount one.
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
              command: [mpirun, --allow-run-as-root, /opt/solver]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
              volumeMounts: [{name: mpi-job-config, mountPath: /etc/mpi}]
          volumes: [{name: mpi-job-config, configMap: {name: solver-config}}]
---
# An init container may mount both.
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
              command: [mpirun, --allow-run-as-root, /opt/solver]
          initContainers:
            - name: wait
              image: example.com/solver:1.0
              volumeMounts: [{name: ssh-auth, mountPath: /root/.ssh}, {name: mpi-job-config, mountPath: /etc/mpi}]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
