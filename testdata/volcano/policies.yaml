# Each list is checked on its own, and one policy may repeat its own event.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: separate-lists
spec:
  policies: [{event: PodFailed, events: [PodFailed], action: RestartJob}]
  tasks:
    - name: worker
      replicas: 2
      policies: [{event: PodFailed, action: RestartTask}]
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# What the webhook refuses.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: refused
spec:
  policies:
    - {event: PodEvicted, exitCode: 1, action: AbortJob} # want volcano-policy
    - {action: AbortJob} # want volcano-policy
    - {exitCode: 0, action: CompleteJob} # want volcano-policy
    - {exitCode: 2, action: AbortJob}
    - {exitCode: 2, action: RestartJob} # want volcano-policy
    - {event: OutOfSync, action: AbortJob} # want volcano-policy
    - {event: PodFailed, action: Restart} # want volcano-policy
    - {event: "*", action: AbortJob} # want volcano-policy
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# One task can fail.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: one-can-fail
spec:
  policies: [{exitCode: 3, action: AbortJob}]
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: helper
      replicas: 1
      template:
        spec:
          restartPolicy: OnFailure
          containers: [{name: main, image: example.com/solver:1.0}]
---
# This task cannot.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: cannot-fail
spec:
  tasks:
    - name: worker
      replicas: 2
      policies: [{exitCode: 3, action: AbortJob}] # want volcano-exit-code-policy
      template:
        spec:
          restartPolicy: OnFailure
          containers: [{name: main, image: example.com/solver:1.0}]
