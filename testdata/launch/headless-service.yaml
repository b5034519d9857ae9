apiVersion: v1
kind: Service
metadata:
  name: peers
spec:
  clusterIP: None
  selector: {job-name: selected}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: selected
spec:
  completionMode: Indexed
  parallelism: 2
  completions: 2
  template:
    spec:
      restartPolicy: Never
      subdomain: peers
      containers:
        - name: main
          image: example.com/solver:1.0
          env:
            - name: MASTER_ADDR
              value: selected-0.peers
---
apiVersion: batch/v1
kind: Job
metadata:
  name: renamed
spec:
  completionMode: Indexed
  parallelism: 2
  completions: 2
  template:
    spec:
      restartPolicy: Never
      subdomain: peers
      containers:
        - name: main
          image: example.com/solver:1.0
          env:
            - name: MASTER_ADDR
              value: renamed-0.peers # want launch-peer-name
