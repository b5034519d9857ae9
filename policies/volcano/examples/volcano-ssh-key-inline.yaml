apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins:
    ssh: [--ssh-private-key=PRIVATE, --ssh-public-key=PUBLIC] # want volcano-ssh-key-inline #-
#+    ssh: []
    svc: []
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
