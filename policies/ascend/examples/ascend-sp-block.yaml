apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: resnet
  annotations:
    sp-block: "32" # want ascend-sp-block #-
#+    sp-block: "48"
spec:
  schedulerName: volcano
  tasks:
    - name: trainer
      replicas: 3
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: trainer
              image: example.com/trainer:1.0
              resources:
                requests: {huawei.com/Ascend910: 16}
                limits: {huawei.com/Ascend910: 16}
