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
            - name: ascend
              image: example.com/trainer:1.0
              resources:
                requests: {huawei.com/Ascend910: 8}
                limits: {huawei.com/Ascend910: 8}
    Worker:
      replicas: 1
      template:
        spec:
          containers:
            - name: ascend
              image: example.com/trainer:1.0
              resources:
                requests: {huawei.com/Ascend910: 4} #-
                limits: {huawei.com/Ascend910: 4} # want ascend-uneven-npu #-
#+                requests: {huawei.com/Ascend910: 8}
#+                limits: {huawei.com/Ascend910: 8}
