# A LimitRange completes a pod, but not a template that is validated as written.
apiVersion: v1
kind: LimitRange
metadata: {name: defaults}
spec:
  limits:
    - type: Container
      default: {memory: 8Gi, rdma/hca: 1}
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: completed}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 1
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/trainer:1.0
              resources:
                requests: {rdma/hca: 1}
                limits: {hugepages-2Mi: 1Gi}
              volumeMounts:
                - {name: shm, mountPath: /dev/shm}
          volumes:
            - name: shm
              emptyDir: {medium: Memory, sizeLimit: 4Gi}
---
apiVersion: batch/v1
kind: Job
metadata: {name: refused}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: solver
          image: example.com/solver:1.0
          resources:
            requests: {rdma/hca: 1} # want pod-extended-resource
            limits: {hugepages-2Mi: 1Gi} # want pod-hugepages
