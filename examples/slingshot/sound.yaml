# A latency test over Slingshot: each worker holds a CXI device.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: latency
spec:
  runPolicy:
    cleanPodPolicy: Running
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/fabric-tests:3.1
              command: [mpirun, --allow-run-as-root, -np, "2", -x, FI_PROVIDER=cxi, /opt/tests/latency]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/fabric-tests:3.1
              resources:
                limits:
                  cpu: "1"
                  smarter-devices/cxi0: 1
