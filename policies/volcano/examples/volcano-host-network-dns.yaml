apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins:
    svc: []
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          hostNetwork: true
          dnsPolicy: ClusterFirst # want volcano-host-network-dns #-
#+          dnsPolicy: ClusterFirstWithHostNet
          containers:
            - name: worker
              image: example.com/solver:1.0
