# No LocalQueue can have this name, so the job could never be admitted.
apiVersion: batch/v1
kind: Job
metadata:
  name: sweep-broken
  labels:
    kueue.x-k8s.io/queue-name: Research_Queue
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
