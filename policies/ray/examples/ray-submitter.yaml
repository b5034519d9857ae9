apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: tune
spec:
  entrypoint: python tune.py
  submitterPodTemplate:
    spec: # want ray-submitter
#+      restartPolicy: Never
      containers:
        - name: submitter
          image: example.com/solver:1.0
  rayClusterSpec:
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
            - name: head
              image: example.com/solver:1.0
