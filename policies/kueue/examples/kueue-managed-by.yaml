apiVersion: batch/v1
kind: Job
metadata:
  name: sweep
#+  labels:
#+    kueue.x-k8s.io/queue-name: batch
spec:
  managedBy: kueue.x-k8s.io/multikueue # want kueue-managed-by
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: sweep
          image: example.com/sweep:1.0
          resources:
            requests: {cpu: 1}
