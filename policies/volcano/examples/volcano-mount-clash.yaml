apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins:
    ssh: []
    svc: []
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          volumes:
            - name: keys
              secret: {secretName: deploy-key}
          containers:
            - name: worker
              image: example.com/solver:1.0
              volumeMounts:
                - name: keys
                  mountPath: /root/.ssh # want volcano-mount-clash #-
#+                  mountPath: /etc/deploy-key
