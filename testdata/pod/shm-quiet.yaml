apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: shm}
spec:
  tasks:
    - name: sidecar-without-limit
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: solver
              image: example.com/solver:1.0
              resources: {limits: {memory: 1Gi}}
              volumeMounts: [{name: shm, mountPath: /dev/shm}]
            - {name: sidecar, image: example.com/sidecar:1.0}
          volumes:
            - {name: shm, emptyDir: {medium: Memory, sizeLimit: 4Gi}}
    - name: limits-add-up
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: solver
              image: example.com/solver:1.0
              resources: {limits: {memory: 3Gi}}
              volumeMounts: [{name: shm, mountPath: /dev/shm}]
            - {name: sidecar, image: example.com/sidecar:1.0, resources: {limits: {memory: 3Gi}}}
          volumes:
            - {name: shm, emptyDir: {medium: Memory, sizeLimit: 4Gi}}
    - name: placed-by-gpus
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: solver
              image: example.com/solver:1.0
              resources: {limits: {nvidia.com/gpu: 8}}
              volumeMounts: [{name: shm, mountPath: /dev/shm}]
          volumes:
            - {name: shm, emptyDir: {medium: Memory, sizeLimit: 64Gi}}
            - {name: never-mounted, emptyDir: {medium: Tape}}
