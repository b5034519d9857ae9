# Two shares of cxi0 are not two NICs.
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: example.com/solver:1.0
          env:
            - {name: FI_PROVIDER, value: lnx}
            - {name: FI_LNX_PROV_LINKS, value: "shm+cxi:cxi0,cxi1"} # want cxi-device-mismatch
          resources: {limits: {smarter-devices/cxi0: 2}}
---
# HPE's resource does count NICs.
apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: example.com/solver:1.0
          env: [{name: FI_CXI_DEVICE_NAME, value: "cxi0,cxi1"}]
          resources: {limits: {beta.hpe.com/cxi: 2}}
---
# A launcher that runs no rank needs no device to match its workers.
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
              resources: {limits: {smarter-devices/cxi0: 1}}
---
# One that runs ranks does.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: solver
spec:
  runLauncherAsWorker: true
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, --allow-run-as-root, /opt/solver]
              resources: {limits: {cpu: 1}} # want cxi-uneven
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
              resources: {limits: {smarter-devices/cxi0: 1}}
---
# mpirun overrides what the workers set.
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
              command: [mpirun, -x, FI_PROVIDER=tcp, /opt/solver] # want cxi-unused
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
              env: [{name: FI_PROVIDER, value: cxi}]
              resources: {limits: {smarter-devices/cxi0: 1}}
---
# A benchmark that tries both providers.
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
              command:
                - sh
                - -c
                - |
                  mpirun -x FI_PROVIDER=tcp /opt/solver
                  mpirun -x FI_PROVIDER=cxi /opt/solver
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
              resources: {limits: {smarter-devices/cxi0: 1}}
