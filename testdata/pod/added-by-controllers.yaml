# The MPI Operator adds ssh-auth to both roles, and mpi-job-config to the launcher alone.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata: {name: implicit}
spec:
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          initContainers:
            - name: wait
              image: example.com/solver:1.0
              volumeMounts:
                - {name: ssh-auth, mountPath: /root/.ssh}
                - {name: mpi-job-config, mountPath: /etc/mpi}
          containers:
            - {name: launcher, image: example.com/solver:1.0}
    Worker:
      replicas: 1
      template:
        spec:
          hostname: replaced.by.the.operator
          initContainers:
            - name: wait
              image: example.com/solver:1.0
              volumeMounts:
                - {name: ssh-auth, mountPath: /root/.ssh}
                - {name: mpi-job-config, mountPath: /etc/mpi} # want pod-volume-undeclared
          containers:
            - {name: worker, image: example.com/solver:1.0}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: claims}
spec:
  selector: {matchLabels: {app: claims}}
  volumeClaimTemplates:
    - metadata: {name: weights}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  template:
    metadata: {labels: {app: claims}}
    spec:
      containers:
        - name: server
          image: example.com/server:1.0
          resources:
            limits: {huawei.com/Ascend310P: 1}
          volumeMounts:
            - {name: weights, mountPath: /weights}
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: claims}
spec:
  volumeClaimPolicies:
    - templates:
        - metadata: {name: scratch}
          spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}}
  replicatedJobs:
    - name: node
      template:
        spec:
          template:
            spec:
              containers:
                - name: node
                  image: example.com/solver:1.0
                  volumeMounts:
                    - {name: scratch, mountPath: /scratch}
---
apiVersion: ray.io/v1
kind: RayJob
metadata: {name: logs}
spec:
  entrypoint: python train.py
  rayClusterSpec:
    enableInTreeAutoscaling: true
    authOptions: {mode: token, enableK8sTokenAuth: true}
    headGroupSpec:
      template:
        spec:
          containers:
            - {name: head, image: example.com/ray:2.0}
            - name: shipper
              image: example.com/shipper:1.0
              volumeMounts:
                - {name: ray-logs, mountPath: /tmp/ray}
                - {name: ray-token, mountPath: /var/run/ray}
---
# The operator adds port 23456 unless a port is named pytorchjob-port, and it replaces the template's restartPolicy.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: ports}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: ExitCode
      template:
        spec:
          hostNetwork: true
          restartPolicy: ExitCode
          containers:
            - name: pytorch
              image: example.com/trainer:1.0
              ports:
                - {name: pytorchjob-port, containerPort: 23456}
    Worker:
      replicas: 1
      template:
        spec:
          hostNetwork: true
          containers:
            - name: pytorch
              image: example.com/trainer:1.0
              ports:
                - {name: rendezvous, containerPort: 23456} # want pod-port
