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
                requests: {huawei.com/Ascend910: 8}
                limits: {huawei.com/Ascend910: 8}
    - name: evaluator
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: trainer
              image: example.com/trainer:1.0
              resources:
                requests: {huawei.com/Ascend310P: 1} #-
                limits: {huawei.com/Ascend310P: 1} # want ascend-mixed-resource #-
#+                requests: {huawei.com/Ascend910: 1}
#+                limits: {huawei.com/Ascend910: 1}
