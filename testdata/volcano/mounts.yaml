# Below a plugin's folder is legal.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: nested
spec:
  plugins: {ssh: [], svc: []}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          volumes: [{name: own, emptyDir: {}}]
          containers:
            - name: main
              image: example.com/solver:1.0
              volumeMounts: [{name: own, mountPath: /root/.ssh/extra}]
---
# The keys are elsewhere.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: moved-keys
spec:
  plugins: {ssh: [--ssh-key-file-path=/keys], svc: []}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          volumes: [{name: own, emptyDir: {}}]
          containers:
            - name: main
              image: example.com/solver:1.0
              volumeMounts: [{name: own, mountPath: /root/.ssh}]
---
# The plugin's volume name.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: taken
spec:
  plugins: {svc: []}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          volumes: [{name: taken-svc, emptyDir: {}}] # want volcano-mount-clash
          containers: [{name: main, image: example.com/solver:1.0}]
---
# The job mounts a claim there.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: claimed
spec:
  volumes: [{mountPath: /data, volumeClaimName: data}]
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          volumes: [{name: own, emptyDir: {}}]
          containers:
            - name: main
              image: example.com/solver:1.0
              volumeMounts: [{name: own, mountPath: /data}] # want volcano-mount-clash
---
# What the webhook refuses.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: claims
spec:
  volumes:
    - {mountPath: /a, volumeClaimName: a}
    - {mountPath: /a, volumeClaimName: b} # want volcano-volumes
    - {mountPath: /c, volumeClaimName: c, volumeClaim: {}} # want volcano-volumes
    - {mountPath: /d, volumeClaimName: My_Data} # want volcano-volumes
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: example.com/solver:1.0}]
