apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins: # want volcano-add-ssh
    env: []
    svc: []
#+    ssh: []
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -D]
