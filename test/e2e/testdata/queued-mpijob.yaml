apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, --allow-run-as-root, /opt/solver]
              resources:
                limits: {cpu: "1"}
    Worker:
      replicas: 4
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
              resources:
                limits: {cpu: "1"}
