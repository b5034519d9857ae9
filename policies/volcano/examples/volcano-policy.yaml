apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  policies:
    - {event: PodFailed, action: RestartJob}
    - {event: PodFailed, action: AbortJob} # want volcano-policy #-
#+    - {event: PodEvicted, action: AbortJob}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
