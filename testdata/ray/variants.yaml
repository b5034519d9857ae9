apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: tune-with-a-wider-search-space-and-many-more-trials # want ray-invalid
spec:
  entrypoint: python tune.py
  rayClusterSpec:
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
            - name: head
              image: example.com/solver:1.0
---
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: backwards
spec:
  entrypoint: python tune.py
  rayClusterSpec:
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
            - name: head
              image: example.com/solver:1.0
    workerGroupSpecs:
      - groupName: small
        rayStartParams: {}
        minReplicas: 3 # want ray-invalid
        maxReplicas: 2
        template:
          spec:
            containers:
              - name: worker
                image: example.com/solver:1.0
---
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: unbounded
spec:
  entrypoint: python tune.py
  rayClusterSpec:
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
            - name: head
              image: example.com/solver:1.0
    workerGroupSpecs:
      - groupName: small
        rayStartParams: {}
        minReplicas: 3
        template:
          spec:
            containers:
              - name: worker
                image: example.com/solver:1.0
---
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: interactive
spec:
  submissionMode: InteractiveMode
  rayClusterSpec:
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
            - name: head
              image: example.com/solver:1.0
---
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: no-entrypoint
spec: # want ray-submitter
  rayClusterSpec:
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
            - name: head
              image: example.com/solver:1.0
