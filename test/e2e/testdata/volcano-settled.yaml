apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: solver
spec:
  tasks:
    - name: master
      replicas: 1
      minAvailable: 1
      maxRetry: 3
      policies: [{event: TaskCompleted, action: CompleteJob}]
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: master
              image: example.com/solver:1.0
              command: [mpirun, --allow-run-as-root, --hostfile, /etc/volcano/worker.host, /opt/solver]
              resources:
                limits: {cpu: "1"}
    - name: worker
      replicas: 4
      minAvailable: 4
      maxRetry: 3
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -D]
              resources:
                limits: {cpu: "1", smarter-devices/cxi0: "1"}
