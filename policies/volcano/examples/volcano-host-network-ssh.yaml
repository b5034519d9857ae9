apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins:
    ssh: [] #-
#+    ssh: [--ssh-port=2222]
    svc: []
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          hostNetwork: true
          containers:
            - name: worker
              image: example.com/solver:1.0
              command: [/usr/sbin/sshd, -D] # want volcano-host-network-ssh #-
#+              command: [/usr/sbin/sshd, -D, -p, "2222"]
