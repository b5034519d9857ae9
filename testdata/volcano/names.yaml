# The tenth pod's hostname is 63 characters long.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
spec:
  plugins: {svc: []}
  tasks:
    - name: worker
      replicas: 10
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# The eleventh's is 64.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb # want volcano-name
spec:
  plugins: {svc: []}
  tasks:
    - name: worker
      replicas: 11
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Without svc it is no hostname.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: cccccccccccccccccccccccccccccccccccccccccccccccccccccc
spec:
  tasks:
    - name: worker
      replicas: 11
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Five characters are added to the prefix.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  generateName: ddddddddddddddddddddddddddddddddddddddddddddddddd- # want volcano-name
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# A dot is legal where nothing else is named after the job.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep.v2
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# The pytorch plugin brings svc with it.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train.v2 # want volcano-name
spec:
  plugins: {pytorch: [--master=worker]}
  tasks:
    - name: worker
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# Each of spec.volumes adds 13 characters.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee # want volcano-name
spec:
  volumes: [{mountPath: /data, volumeClaimName: data}]
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
---
# A digit matters only to the Service.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: 3d
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
