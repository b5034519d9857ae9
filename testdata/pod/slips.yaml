apiVersion: batch/v1
kind: Job
metadata:
  name: mega
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          resources: {requests: {cpu: 500M}} # want pod-quantity-unit
---
apiVersion: batch/v1
kind: Job
metadata:
  name: bytes
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          resources: {limits: {memory: 16}} # want pod-quantity-unit
---
apiVersion: batch/v1
kind: Job
metadata:
  name: no-com
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          resources: {limits: {nvidia/gpu: 1}} # want pod-device-misspelt
---
apiVersion: batch/v1
kind: Job
metadata:
  name: other-plugins
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          resources: {limits: {nvidia.com/vgpu: 1, nvidia.com/gpumem: 3000, example.com/gpu: 1}}
