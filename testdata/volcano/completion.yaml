# The launcher's end stops the workers.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: stopped
spec:
  plugins: {ssh: [], svc: []}
  tasks:
    - name: launcher
      replicas: 1
      policies: [{event: TaskCompleted, action: CompleteJob}]
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'mpirun -np 2 solver']
    - name: worker
      replicas: 2
      template:
        spec:
          containers: [{name: main, image: example.com/solver:1.0}]
---
# So does minSuccess.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: one-success
spec:
  minSuccess: 1
  plugins: {ssh: [], svc: []}
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'mpirun -np 2 solver']
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'sshd -D']
---
# A policy on the workers never fires.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: wrong-task
spec:
  plugins: {ssh: [], svc: []}
  tasks:
    - name: launcher # want volcano-never-completes
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'mpirun -np 2 solver']
    - name: worker
      replicas: 2
      policies: [{event: TaskCompleted, action: CompleteJob}]
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'sshd -D']
---
# The launcher is in a script.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: scripted
spec:
  plugins: {ssh: [], svc: []}
  tasks:
    - name: launcher # want volcano-never-completes
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, '/opt/run.sh']
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'sshd -D']
---
# Parameter servers do not end.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: tensorflow
spec:
  plugins: {tensorflow: []}
  tasks:
    - name: ps
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: worker # want volcano-never-completes
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# A service is meant to stay up.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: service
spec:
  plugins: {ssh: [], svc: []}
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'mpirun -np 2 solver && sleep infinity']
    - name: worker
      replicas: 2
      template:
        spec:
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'sshd -D']
---
# A launcher that restarts is one fault.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: relaunched
spec:
  policies: [{event: TaskCompleted, action: CompleteJob}]
  plugins: {ssh: [], svc: []}
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          restartPolicy: Always # want volcano-restart-always
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'mpirun -np 2 solver']
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'sshd -D']
