apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: resnet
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
                requests: {huawei.com/Ascend910: 11} #-
                limits: {huawei.com/Ascend910: 11} # want ascend-npu-count #-
#+                requests: {huawei.com/Ascend910: 12}
#+                limits: {huawei.com/Ascend910: 12}
          nodeSelector: {accelerator-type: module-910b-16}
