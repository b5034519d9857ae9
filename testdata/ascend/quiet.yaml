# An inference job that mounts a table which something else writes, beside an unmounted rank table.
apiVersion: v1
kind: ConfigMap
metadata:
  name: rings-config-server
  labels: {ring-controller.atlas: ascend-910b}
data:
  hccl.json: '{"status":"initializing"}'
---
apiVersion: mindxdl.gitee.com/v1
kind: AscendJob
metadata:
  name: server
  labels: {framework: pytorch, ring-controller.atlas: ascend-910b}
  annotations: {huawei.com/schedule_policy: chip8-node8}
spec:
  replicaSpecs:
    Master:
      template:
        spec:
          containers:
            - name: ascend
              image: example.com/server:1.0
              resources:
                requests: {huawei.com/Ascend910: 3}
                limits: {huawei.com/Ascend910: 3}
              volumeMounts:
                - {name: ranks, mountPath: /user/serverid/devindex/config}
          volumes:
            - name: ranks
              configMap: {name: fleet-table}
    Worker:
      replicas: 0
      template:
        spec:
          containers:
            - name: ascend
              image: example.com/server:1.0
              resources:
                requests: {huawei.com/Ascend910: 16}
                limits: {huawei.com/Ascend910: 16}
---
# MindSpore's scheduler holds no NPU, even on a super-pod.
apiVersion: mindxdl.gitee.com/v1
kind: AscendJob
metadata:
  name: pangu
  labels: {framework: mindspore, fault-retry-times: many}
  annotations: {sp-block: "32"}
spec:
  runPolicy:
    backoffLimit: 3
    schedulingPolicy: {queue: default, minAvailable: 3}
  replicaSpecs:
    Scheduler:
      template:
        spec:
          containers:
            - {name: ascend, image: example.com/pangu:1.0}
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: ascend
              image: example.com/pangu:1.0
              resources:
                requests: {huawei.com/Ascend910: 16}
                limits: {huawei.com/Ascend910: 16}
---
# With one NPU, MindSpore needs no scheduler.
apiVersion: mindxdl.gitee.com/v1
kind: AscendJob
metadata:
  name: lenet
  labels: {framework: mindspore}
spec:
  replicaSpecs:
    Worker:
      template:
        spec:
          containers:
            - name: ascend
              image: example.com/lenet:1.0
              resources:
                requests: {huawei.com/Ascend910: 1}
                limits: {huawei.com/Ascend910: 1}
---
# HAMi slices a chip by memory, under rules of its own.
apiVersion: batch/v1
kind: Job
metadata: {name: sliced}
spec:
  template:
    spec:
      schedulerName: volcano
      restartPolicy: Never
      containers:
        - name: server
          image: example.com/server:1.0
          resources:
            limits: {huawei.com/Ascend310P: 1, huawei.com/Ascend310P-memory: 4096}
