apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  slotsPerWorker: 4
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
            - name: worker # want mpi-no-shared-memory
              image: example.com/solver:1.0
              resources: {limits: {nvidia.com/gpu: 4, memory: 32Gi}}
#+              volumeMounts: [{name: shm, mountPath: /dev/shm}]
#+          volumes: [{name: shm, emptyDir: {medium: Memory, sizeLimit: 2Gi}}]
