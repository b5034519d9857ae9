# A queued batch Job. The webhook suspends it, and Kueue starts it when there is quota.
apiVersion: batch/v1
kind: Job
metadata:
  name: sweep
  labels:
    kueue.x-k8s.io/queue-name: research
spec:
  parallelism: 4
  completions: 4
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: sweep
          image: example.com/sweep:0.9
          resources:
            requests: {cpu: "2", memory: 4Gi}
