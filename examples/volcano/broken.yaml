# The gang asks for more pods than the tasks have, so none is ever scheduled.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: ocean-broken
spec:
  schedulerName: volcano
  minAvailable: 4
  plugins:
    svc: []
    ssh: []
  tasks:
    - name: launcher
      replicas: 1
      policies:
        - event: TaskCompleted
          action: CompleteJob
      template:
        spec:
          restartPolicy: OnFailure
          containers:
            - name: launcher
              image: example.com/ocean:2.4
              command:
                - sh
                - -c
                - mpirun --allow-run-as-root --hostfile /etc/volcano/worker.host -np 2 /opt/ocean/run
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: OnFailure
          containers:
            - name: worker
              image: example.com/ocean:2.4
              command: [/usr/sbin/sshd, -D]
              resources:
                limits: {cpu: "4", memory: 8Gi}
