apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: renamed
spec:
  replicatedJobs:
    - name: workers
      template:
        spec:
          parallelism: 4
          completions: 4
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
                  env:
                    - name: MASTER_ADDR
                      value: before-workers-0-0.before # want launch-peer-name
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: no-dns
spec:
  network: {enableDNSHostnames: false}
  replicatedJobs:
    - name: workers
      template:
        spec:
          parallelism: 4
          completions: 4
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
                  env:
                    - name: MASTER_ADDR
                      value: no-dns-workers-0-0.no-dns # want launch-peer-name
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: sound
spec:
  network: {subdomain: peers}
  replicatedJobs:
    - name: workers
      template:
        spec:
          parallelism: 4
          completions: 4
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: example.com/solver:1.0
                  env:
                    - name: MASTER_ADDR
                      value: sound-workers-0-3.peers.default.svc
---
apiVersion: batch/v1
kind: Job
metadata:
  name: no-subdomain
spec:
  completionMode: Indexed
  parallelism: 4
  completions: 4
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          env:
            - name: MASTER_ADDR
              value: no-subdomain-0.peers # want launch-peer-name
---
apiVersion: batch/v1
kind: Job
metadata:
  name: indexed
spec:
  completionMode: Indexed
  parallelism: 4
  completions: 4
  template:
    spec:
      restartPolicy: Never
      subdomain: peers
      containers:
        - name: main
          image: example.com/solver:1.0
          env:
            - name: MASTER_ADDR
              value: indexed-0.peers
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: no-svc
spec:
  schedulerName: volcano
  plugins: {env: []}
  tasks:
    - name: node
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              env:
                - name: MASTER_ADDR
                  value: no-svc-node-0.no-svc # want launch-peer-name
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: own
spec:
  schedulerName: volcano
  plugins: {svc: []}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: head
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              env:
                - name: MASTER_ADDR
                  value: own-head-0
    - name: node
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              env:
                - name: MASTER_ADDR
                  value: own-head-0.own
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: an-address
spec:
  schedulerName: volcano
  plugins: {svc: []}
  tasks:
    - name: node
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              env:
                - name: MASTER_ADDR
                  value: 10.0.0.1
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: elsewhere
spec:
  schedulerName: volcano
  plugins: {svc: []}
  tasks:
    - name: node
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              env:
                - name: MASTER_ADDR
                  value: rendezvous-0.elsewhere
---
apiVersion: v1
kind: Service
metadata:
  name: served-node-0
spec:
  clusterIP: None
---
apiVersion: v1
kind: Service
metadata:
  name: peers
spec:
  clusterIP: None
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: served
spec:
  schedulerName: volcano
  plugins: {svc: []}
  tasks:
    - name: node
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              env:
                - name: MASTER_ADDR
                  value: served-node-0
---
# The operator replaces this value.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: replaced
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/solver:1.0
              env:
                - name: MASTER_ADDR
                  value: before-master-0
---
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: shrunk
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, -H, "shrunk-worker-0.shrunk,shrunk-worker-2.shrunk", /opt/solver] # want launch-peer-name
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
---
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: short
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, -x, MASTER_ADDR, /opt/solver]
              env: [{name: MASTER_ADDR, value: short-worker-0}]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
