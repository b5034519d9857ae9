# The ranks are told to use the CXI provider, but the workers hold no CXI device.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: latency-broken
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
