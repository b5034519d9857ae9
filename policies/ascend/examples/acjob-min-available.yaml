apiVersion: mindxdl.gitee.com/v1
kind: AscendJob
metadata:
  name: resnet
  labels: {framework: pytorch}
spec:
  runPolicy:
    schedulingPolicy:
      queue: default
      minAvailable: 2 # want acjob-min-available #-
#+      minAvailable: 1
  replicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
            - name: ascend
              image: example.com/trainer:1.0
              resources:
                requests: {huawei.com/Ascend910: 8}
                limits: {huawei.com/Ascend910: 8}
