apiVersion: batch/v1
kind: Job
metadata:
  name: sweep
  labels:
    kueue.x-k8s.io/queue-name: batch
  annotations: #-
    kueue.x-k8s.io/original-node-selectors: '[]' # want kueue-legacy-annotation #-
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: sweep
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
