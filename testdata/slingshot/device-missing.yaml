# The container chooses cxi itself.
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
          env: [{name: FI_PROVIDER, value: cxi}]
          resources: {limits: {cpu: 1}} # want cxi-device-missing
---
# A limit of 0 grants nothing.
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
          env: [{name: FI_PROVIDER, value: cxi}]
          resources:
            limits:
              smarter-devices/cxi0: 0 # want cxi-device-missing
---
# The device is in another container of the pod.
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
          env: [{name: FI_PROVIDER, value: cxi}]
          resources: {limits: {cpu: 1}} # want cxi-device-missing
      initContainers:
        - name: probe
          image: example.com/probe:1.0
          resources: {limits: {smarter-devices/cxi0: 1}}
---
# A bare -x forwards the value that the launcher has.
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
              command: [mpirun, -x, FI_PROVIDER, /opt/solver]
              env: [{name: FI_PROVIDER, value: cxi}]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
              resources: {limits: {cpu: 1}} # want cxi-device-missing
---
# The launcher runs ranks too.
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
              command: [mpirun, --allow-run-as-root, -x, FI_PROVIDER=cxi, /opt/solver]
              resources: {limits: {cpu: 1}} # want cxi-device-missing
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
              resources: {limits: {smarter-devices/cxi0: 1}}
---
# With no workers, every rank runs in the launcher.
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
              command: [mpirun, --allow-run-as-root, -x, FI_PROVIDER=cxi, /opt/solver]
              resources: {limits: {cpu: 1}} # want cxi-device-missing
---
# Only the task in the hostfile runs ranks.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: solver
spec:
  plugins: {env: [], ssh: [], svc: []}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command:
                - sh
                - -c
                - |
                  mpirun --hostfile /etc/volcano/mpi_worker.host -x FI_PROVIDER=cxi /opt/solver
    - name: mpi-worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: mpi-worker
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -De]
              resources: {limits: {cpu: 1}} # want cxi-device-missing
    - name: storage
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: storage
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -De]
---
# The option is on its way to a wrapper script.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: solver
spec:
  plugins: {env: [], ssh: [], svc: []}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command:
                - sh
                - -c
                - |
                  su mpi -c 'bash run.sh --hosts /etc/volcano/worker.host --args "-np 2 -x FI_PROVIDER=cxi"'
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -De]
              resources: {limits: {cpu: 1}} # want cxi-device-missing
---
# A request with no limit is one fault, not two.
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
          env: [{name: FI_PROVIDER, value: cxi}]
          resources:
            requests: {smarter-devices/cxi0: 1} # want cxi-request-limit
---
# Half a device.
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
          env: [{name: FI_PROVIDER, value: cxi}]
          resources: {limits: {smarter-devices/cxi0: 500m}} # want cxi-request-limit
---
# The request differs from the limit.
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
          env: [{name: FI_PROVIDER, value: cxi}]
          resources:
            requests: {beta.hpe.com/cxi: 1} # want cxi-request-limit
            limits: {beta.hpe.com/cxi: 2}
