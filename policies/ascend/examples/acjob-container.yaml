apiVersion: mindxdl.gitee.com/v1
kind: AscendJob
metadata:
  name: resnet
  labels: {framework: pytorch}
spec:
  replicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
            - name: trainer # want acjob-container #-
#+            - name: ascend
              image: example.com/trainer:1.0
              resources:
                requests: {huawei.com/Ascend910: 8}
                limits: {huawei.com/Ascend910: 8}
