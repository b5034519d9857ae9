apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: node-resolver
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          dnsPolicy: Default # want launch-cluster-dns
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, /opt/solver]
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
  name: set-by-operator
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          hostNetwork: true
          containers:
            - name: launcher
              image: example.com/solver:1.0
              command: [mpirun, /opt/solver]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: example.com/solver:1.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: no-peers
spec:
  parallelism: 4
  completions: 4
  template:
    spec:
      restartPolicy: Never
      hostNetwork: true
      containers:
        - name: main
          image: example.com/solver:1.0
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: peers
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
              hostNetwork: true # want launch-cluster-dns
              containers:
                - name: main
                  image: example.com/solver:1.0
                  env:
                    - name: MASTER_ADDR
                      value: peers-workers-0-0.peers
