apiVersion: batch/v1
kind: Job
metadata:
  name: solver
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: example.com/solver:1.0
          resources:
            limits:
              memory: 512m # want pod-quantity-unit #-
#+              memory: 512Mi
