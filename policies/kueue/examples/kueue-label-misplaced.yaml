apiVersion: batch/v1
kind: Job
metadata:
  name: sweep
  labels:
    team: climate
#+    kueue.x-k8s.io/queue-name: batch
spec:
  template:
    metadata: #-
      labels: #-
        kueue.x-k8s.io/queue-name: batch # want kueue-label-misplaced #-
    spec:
      restartPolicy: Never
      containers:
        - name: sweep
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
