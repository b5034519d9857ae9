# The default gang is every pod.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: by-default
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: reducer
      replicas: 1
      dependsOn: {name: [worker]} # want volcano-depends-deadlock
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Three workers would do in number, but each task's minimum counts too.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: task-minimums
spec:
  minAvailable: 3 # want volcano-depends-deadlock
  tasks:
    - name: worker
      replicas: 4
      minAvailable: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: reducer
      replicas: 1
      dependsOn: {name: [worker]}
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# The task that waits is no part of the gang.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: optional-reducer
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: reducer
      replicas: 1
      minAvailable: 0
      dependsOn: {name: [worker]}
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# A task with no minimum holds nothing back.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: already-met
spec:
  tasks:
    - name: worker
      replicas: 2
      minAvailable: 0
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: reducer
      replicas: 1
      dependsOn: {name: [worker]}
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# One met dependency is enough.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: any
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: cache
      replicas: 1
      minAvailable: 0
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: reducer
      replicas: 1
      dependsOn: {name: [worker, cache], iteration: any}
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# A diamond is no cycle.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: diamond
spec:
  minAvailable: 2
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: left
      replicas: 1
      dependsOn: {name: [worker]}
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: right
      replicas: 1
      dependsOn: {name: [worker]}
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: last
      replicas: 1
      dependsOn: {name: [left, right]}
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# A cycle is one fault.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: cycle
spec:
  tasks:
    - name: worker
      replicas: 2
      dependsOn: {name: [reducer]}
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: reducer
      replicas: 1
      dependsOn: {name: [worker]} # want volcano-depends-on
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
