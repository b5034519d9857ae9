apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: tune
  labels:
    kueue.x-k8s.io/queue-name: batch
spec:
  shutdownAfterJobFinishes: false # want kueue-ray-cluster #-
#+  shutdownAfterJobFinishes: true
  entrypoint: python tune.py
  rayClusterSpec:
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
            - name: head
              image: example.com/tune:1.0
              resources:
                requests: {cpu: 1}
