apiVersion: batch/v1
kind: Job
metadata:
  name: sweep
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  parallelism: 2
  template:
    metadata:
      annotations:
        kueue.x-k8s.io/podset-required-topology: kubernetes.io/hostname
    spec:
      topologySpreadConstraints: # want kueue-tas-vs-spread #-
        - maxSkew: 1 #-
          topologyKey: kubernetes.io/hostname #-
          whenUnsatisfiable: DoNotSchedule #-
          labelSelector: #-
            matchLabels: {batch.kubernetes.io/job-name: sweep} #-
      restartPolicy: Never
      containers:
        - name: sweep
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
