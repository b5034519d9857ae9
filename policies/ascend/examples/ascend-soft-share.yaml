# config: {settings: {ascend: {release: v26.1}}}
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: resnet
  annotations: {huawei.com/schedule_policy: chip1-softShareDev}
  labels:
    huawei.com/scheduler.softShareDev.aicoreQuota: "50"
    huawei.com/scheduler.softShareDev.hbmQuota: 2Gi # want ascend-soft-share #-
#+    huawei.com/scheduler.softShareDev.hbmQuota: "2048"
    huawei.com/scheduler.softShareDev.policy: elastic
spec:
  schedulerName: volcano
  tasks:
    - name: trainer
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: trainer
              image: example.com/trainer:1.0
              resources:
                requests: {huawei.com/Ascend910: 50}
                limits: {huawei.com/Ascend910: 50}
