# config: {settings: {volcano: {schedulers: [volcano, batch], extraPlugins: [ranktable]}}}
# The site's own plugin and scheduler.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: site
spec:
  schedulerName: batch
  plugins: {ranktable: []}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# The template's scheduler wins.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: overridden
spec:
  schedulerName: volcano
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          schedulerName: default-scheduler # want volcano-scheduler
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Every form that Go's flag package reads.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: flag-forms
spec:
  plugins: {svc: [-publish-not-ready-addresses], pytorch: [--master, worker, --port=0x5ba0]}
  tasks:
    - name: worker
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# And some that it does not.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: unreadable
spec:
  plugins:
    env: [--verbose] # want volcano-plugin-args
    svc: [--disable-network-policy, "true"] # want volcano-plugin-args
    ssh: [--ssh-port=high] # want volcano-plugin-args
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# The workers have another name.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: no-workers
spec:
  plugins: {mpi: []} # want volcano-plugin-role
  policies: [{event: TaskCompleted, action: CompleteJob}]
  tasks:
    - name: master
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
    - name: node
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Both pods are rank 0.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: two-masters
spec:
  plugins: {pytorch: []}
  tasks:
    - name: master
      replicas: 2 # want volcano-plugin-role
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# They find their ranks by themselves.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: rendezvous-masters
spec:
  plugins: {pytorch: []}
  tasks:
    - name: master
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'torchrun --rdzv-backend=c10d train.py']
---
# TF_CONFIG knows no such task.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: no-tensorflow-task
spec:
  plugins: {tensorflow: []} # want volcano-plugin-role
  tasks:
    - name: trainer
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Ray has no head.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: headless
spec:
  plugins: {ray: [--workerContainer=main]} # want volcano-plugin-role
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Ray is started in no container.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: unstarted
spec:
  plugins: {ray: []}
  tasks:
    - name: head
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}] # want volcano-plugin-role
