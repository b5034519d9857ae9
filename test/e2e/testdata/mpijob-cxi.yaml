apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, --allow-run-as-root, -x, FI_PROVIDER, /opt/solver]
              env: [{name: FI_PROVIDER, value: cxi}]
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
                limits: {cpu: "1", smarter-devices/cxi0: "1"}
