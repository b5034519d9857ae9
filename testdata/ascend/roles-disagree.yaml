# config: {settings: {ascend: {release: v26.1}}}
apiVersion: mindxdl.gitee.com/v1
kind: AscendJob
metadata:
  name: two-selectors
  labels: {framework: pytorch}
spec:
  replicaSpecs:
    Master:
      template:
        spec:
          nodeSelector: {accelerator-type: module-910b-8}
          containers: &containers
            - name: ascend
              image: example.com/bert:1.0
              resources:
                requests: {huawei.com/Ascend910: 8}
                limits: {huawei.com/Ascend910: 8}
    Worker:
      template:
        spec:
          nodeSelector: {accelerator-type: module-910b-16} # want ascend-accelerator-type
          containers: *containers
---
apiVersion: mindxdl.gitee.com/v1
kind: AscendJob
metadata:
  name: two-schedulers
  labels: {framework: pytorch}
spec:
  replicaSpecs:
    Master:
      template:
        spec:
          schedulerName: volcano
          containers: &containers
            - name: ascend
              image: example.com/bert:1.0
              resources:
                requests: {huawei.com/Ascend910: 8}
                limits: {huawei.com/Ascend910: 8}
    Worker:
      template:
        spec: # want ascend-scheduler-name
          containers: *containers
---
apiVersion: mindxdl.gitee.com/v1
kind: AscendJob
metadata:
  name: no-leader
  labels: {framework: mindspore}
spec:
  replicaSpecs: # want acjob-leader
    Worker:
      template:
        spec:
          containers:
            - name: ascend
              image: example.com/bert:1.0
              resources:
                requests: {huawei.com/Ascend910: 2}
                limits: {huawei.com/Ascend910: 2}
