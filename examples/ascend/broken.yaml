# The job was renamed and its ConfigMap was not, so the rank table is never written.
apiVersion: v1
kind: ConfigMap
metadata:
  name: rings-config-bert
  labels:
    ring-controller.atlas: ascend-910
data:
  hccl.json: '{"status": "initializing"}'
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: bert-large
  labels:
    ring-controller.atlas: ascend-910
spec:
  schedulerName: volcano
  minAvailable: 2
  tasks:
    - name: trainer
      replicas: 2
      template:
        metadata:
          labels:
            ring-controller.atlas: ascend-910
        spec:
          restartPolicy: OnFailure
          containers:
            - name: trainer
              image: example.com/bert:5.0
              command: [/opt/train.sh]
              resources:
                requests: {huawei.com/Ascend910: 8}
                limits: {huawei.com/Ascend910: 8}
              volumeMounts:
                - {name: rank-table, mountPath: /user/serverid/devindex/config}
                - {name: shm, mountPath: /dev/shm}
          volumes:
            - name: rank-table
              configMap: {name: rings-config-bert}
            - name: shm
              emptyDir: {medium: Memory}
