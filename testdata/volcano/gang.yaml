# A task's own minimum.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: task-minimum
spec:
  tasks:
    - name: worker
      replicas: 2
      minAvailable: 3 # want volcano-min-available
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# The omitted count is the same fault.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: no-replicas
spec:
  minAvailable: 1 # want volcano-min-available
  tasks:
    - name: worker
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# A written 0 is meant.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: scaled-down
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: spare
      replicas: 0
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Independent pods need no gang.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: independent
spec:
  minAvailable: 1
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Nor do these three plugins show that they do.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: inherited
spec:
  minAvailable: 1
  plugins: {env: [], ssh: [], svc: []}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# A rendezvous does.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: rendezvous
spec:
  minAvailable: 1 # want volcano-partial-gang
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              env: [{name: MASTER_ADDR, value: head}]
---
# The task says how few will do.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: elastic-task
spec:
  minAvailable: 1
  plugins: {svc: []}
  tasks:
    - name: worker
      replicas: 2
      minAvailable: 1
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# So does the launcher.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: elastic-launcher
spec:
  minAvailable: 1
  plugins: {svc: []}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'torchrun --nnodes 1:2 train.py']
---
# The policy ends the job before minSuccess is counted.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: ended-first
spec:
  minSuccess: 3
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# The gang is whole partitions.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: partitions
spec:
  tasks:
    - name: worker
      replicas: 4
      minAvailable: 3 # want volcano-partition
      partitionPolicy: {totalPartitions: 2, partitionSize: 2, minPartitions: 1}
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# There are not that many.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: too-few-partitions
spec:
  tasks:
    - name: worker
      replicas: 4
      partitionPolicy: {totalPartitions: 2, partitionSize: 2, minPartitions: 3} # want volcano-partition
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# A limit counts only where there is no request at all.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: numa
spec:
  tasks:
    - name: worker
      replicas: 2
      topologyPolicy: restricted
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              resources: {requests: {memory: 1Gi}, limits: {cpu: 2}} # want volcano-numa-cpu
