apiVersion: batch/v1
kind: Job
metadata:
  name: sweep
  labels:
    kueue.x-k8s.io/queue-name: batch
    kueue.x-k8s.io/max-exec-time-seconds: 2h # want kueue-label-value #-
#+    kueue.x-k8s.io/max-exec-time-seconds: "7200"
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: sweep
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
