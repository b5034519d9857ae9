apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: latency
spec:
  runPolicy: {cleanPodPolicy: Running}
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/latency:1.0
              command: [mpirun, -np, "2", latency]
    Worker:
      replicas: 2
      template:
        spec:
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: topology.kubernetes.io/hostname # want spread-topology-key #-
#+              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: DoNotSchedule
              labelSelector:
                matchLabels: {training.kubeflow.org/job-role: worker}
              matchLabelKeys: [training.kubeflow.org/job-name]
          containers:
            - name: worker
              image: example.com/latency:1.0
