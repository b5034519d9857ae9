# A launcher alone is a whole job.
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
---
# Workers alone are not.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs: # want mpi-invalid
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
---
# Worker.replicas defaults to 0.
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
    Worker: # want mpi-invalid
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
---
# There is one launcher.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      replicas: 2 # want mpi-invalid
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
# The API server allows a dot in a name; a host name does not.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver.v2 # want mpi-invalid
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
# The name fits worker 9, but not worker 10.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: ssssssssssssssssssssssssssssssssssssssssssssssssssssss # want mpi-invalid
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
      replicas: 11
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
---
# It fits ten workers.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: ssssssssssssssssssssssssssssssssssssssssssssssssssssss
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
      replicas: 10
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
---
# A generated name is five characters longer.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  generateName: ssssssssssssssssssssssssssssssssssssssssssssssssss # want mpi-invalid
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
# A short one is fine.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  generateName: solver-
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
# The policy is case-sensitive.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  runPolicy: {cleanPodPolicy: running} # want mpi-invalid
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
# A misspelt Launcher is one fault, though the job then has none.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    launcher: # want mpi-replica-key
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
