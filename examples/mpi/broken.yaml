# mpirun asks for more ranks than the workers have slots.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: stencil-broken
spec:
  slotsPerWorker: 2
  runPolicy:
    cleanPodPolicy: Running
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/stencil:1.3
              command: [mpirun, --allow-run-as-root, -np, "8", /opt/stencil/run]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/stencil:1.3
              resources:
                limits: {cpu: "2", memory: 4Gi}
