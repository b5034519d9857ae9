apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: one-slot-each
spec:
  schedulerName: volcano
  plugins: {ssh: [], svc: []}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - mpirun --allow-run-as-root -np 8 --host $VC_WORKER_HOSTS /opt/solver # want mpi-hosts
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -De]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: horovod
spec:
  schedulerName: volcano
  plugins: {ssh: [], svc: []}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - horovodrun -np 2 -H ${VC_WORKER_HOSTS} python train.py # want mpi-hosts
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -De]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: oversubscribed
spec:
  schedulerName: volcano
  plugins: {ssh: [], svc: []}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - mpirun --allow-run-as-root -np 8 --host $VC_WORKER_HOSTS --oversubscribe /opt/solver
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -De]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: named-twice
spec:
  schedulerName: volcano
  plugins: {ssh: [], svc: []}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - mpirun --allow-run-as-root -np 4 --host $VC_WORKER_HOSTS,$VC_WORKER_HOSTS /opt/solver
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -De]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: default-list
spec:
  schedulerName: volcano
  plugins: {ssh: [], svc: []}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - cp /etc/volcano/worker.host /etc/openmpi/openmpi-default-hostfile; mpirun --allow-run-as-root /opt/solver
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -De]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: no-sshd
spec:
  schedulerName: volcano
  plugins: {ssh: [], svc: []}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - mpirun --allow-run-as-root --hostfile /etc/volcano/worker.host /opt/solver
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sleep, infinity] # want mpi-worker-without-sshd
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: detaches
spec:
  schedulerName: volcano
  plugins: {ssh: [], svc: []}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - mpirun --allow-run-as-root --hostfile /etc/volcano/worker.host /opt/solver
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd] # want mpi-worker-without-sshd
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: from-the-image
spec:
  schedulerName: volcano
  plugins: {ssh: [], svc: []}
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: launcher
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command:
                - bash
                - -c
                - mpirun --allow-run-as-root --hostfile /etc/volcano/worker.host /opt/solver
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
