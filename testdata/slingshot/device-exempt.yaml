# A limit alone is enough.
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
          resources: {limits: {smarter-devices/cxi0: 1}}
---
# Equal quantities, written differently.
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
            requests: {beta.hpe.com/cxi: 1000m}
            limits: {beta.hpe.com/cxi: "1"}
---
# A privileged container sees every device.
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
          securityContext: {privileged: true}
---
# The device comes from the host.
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
          volumeMounts: [{name: nic, mountPath: /dev/cxi0}]
      volumes: [{name: nic, hostPath: {path: /dev/cxi0}}]
---
# A claim may hold the device.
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
          resources: {claims: [{name: nic}]}
      resourceClaims: [{name: nic, resourceClaimTemplateName: slingshot}]
---
# The provider is not in the manifest.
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
          env: [{name: FI_PROVIDER, valueFrom: {configMapKeyRef: {name: fabric, key: provider}}}]
---
# The script picks another provider.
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
          command:
            - sh
            - -c
            - |
              export FI_PROVIDER="$FABRIC"
              /opt/solver
---
# Variables of the provider are only hints.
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
          env: [{name: FI_CXI_LLRING_MODE, value: "never"}]
---
# The launcher runs no rank.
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
              env: [{name: FI_PROVIDER, value: cxi}]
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
# Nor does this one.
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
              env: [{name: FI_PROVIDER, value: cxi}]
              command:
                - sh
                - -c
                - |
                  HOSTS=$(paste -sd, /etc/volcano/worker.host)
                  mpirun --host "$HOSTS" -x FI_PROVIDER /opt/solver
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -De]
              resources: {limits: {smarter-devices/cxi0: 1}}
---
# Nor the master of Volcano's mpi plugin, whatever its script holds.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: solver
spec:
  plugins: {mpi: [--master=boss]}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: boss
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: boss
              image: example.com/solver:1.0
              env: [{name: FI_PROVIDER, value: cxi}]
              command: [/opt/run.sh]
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -De]
              resources: {limits: {smarter-devices/cxi0: 1}}
